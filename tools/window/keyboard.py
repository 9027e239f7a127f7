"""Keys go by their place on the keyboard, and are labelled with what is printed there."""

import string

import pygame
from pygame.event import Event

#: Each letter's place, by its name in the US.
_PLACES = dict(enumerate(string.ascii_lowercase, pygame.KSCAN_A))


def key_name(event: Event) -> str:
    """A key as `Controls` takes it. A letter that lies outside the US letters' places is none."""
    name = pygame.key.name(event.key)
    return _PLACES.get(event.scancode, name if len(name) > 1 else "")


def legend() -> dict[str, str]:
    """What the present layout has at each US letter's place. Where that is not ASCII, the letter.

    A `ScancodeWrapper` looks a key up at its place, so one that holds its own indexes tells places.
    """
    place_of = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    signs = string.punctuation + string.ascii_lowercase
    printed = {int(place_of[ord(sign)]): sign for sign in signs}
    return {name: printed.get(place, name).upper() for place, name in _PLACES.items()}
