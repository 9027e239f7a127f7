"""Finds the computer's screen and its sound, either of which may be missing."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pygame

from ..common.errors import UserError

_UNSEEN_DRIVERS = ("dummy", "offscreen")


def find_screen() -> None:
    with _stderr_discarded(), suppress(pygame.error):
        pygame.display.init()
    driver = pygame.display.get_driver() if pygame.display.get_init() else None
    # With no screen SDL falls back on a window that nobody sees. That is right only if asked for.
    if driver is None or (driver in _UNSEEN_DRIVERS and driver != os.getenv("SDL_VIDEODRIVER")):
        raise UserError(
            "there is no screen for a window; `pocketwell run SCRIPT` plays without one"
        )


def find_sound(rate: int) -> bool:
    with _stderr_discarded(), suppress(pygame.error):
        pygame.mixer.init(rate, size=-16, channels=1, buffer=256, allowedchanges=0)
    return pygame.mixer.get_init() is not None


@contextmanager
def _stderr_discarded() -> Iterator[None]:
    """The C libraries that SDL tries in turn each complain straight to standard error."""
    kept = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
