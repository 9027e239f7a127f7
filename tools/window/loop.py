"""The window's loop: keep the handheld's clock up with the wall's, pass events in, and paint."""

import sys
import time
from collections.abc import Hashable

import pygame
from pygame.event import Event

from ..models.controls import Controls
from ..shim import Handheld
from . import case, keyboard
from .gamepads import Gamepads
from .shape import BANK, HEIGHT, width_for
from .speaker import Speaker
from .view import View

_FRAME_MS = 8
_SLEEPING_FRAME_MS = 100
# When the computer stalls for longer than this, the game waits for it.
_LONGEST_CATCH_UP_MS = 250
_SHORTCUT_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI
_INTERRUPTIONS = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWSIZECHANGED)
_ARROWS = ("<", ">", "^", "v")
_GAMEPAD_LABELS = (*_ARROWS, "A", "B", "Y", "Start")


class Window:
    """The desktop window, with the handheld that runs in it."""

    def __init__(self, handheld: Handheld) -> None:
        pygame.font.init()
        scale = max(2, min(4, (pygame.display.get_desktop_sizes()[0][1] - 80) // HEIGHT))
        width = width_for(handheld.image().size)
        self.window = pygame.Window(
            "Pocketwell",
            (width * scale, HEIGHT * scale),
            resizable=True,
            allow_high_dpi=True,
            hidden=True,
        )
        self.window.minimum_size = (width, HEIGHT)
        self.window.set_icon(case.icon())
        pygame.key.stop_text_input()  # Else a held letter opens the system's accent menu.
        self._controls = Controls(handheld)
        self._gamepads = Gamepads(self._controls)
        self._handheld = handheld
        self._lay_out()
        self._show_labels(self._key_labels)
        self.window.show()  # Only now: asking for its surface can make SDL replace the window.
        self._speaker = Speaker()
        self._printed = 0
        self._switched_on_at = _wall_ms() - handheld.clock.now

    def loop(self) -> None:
        """Run until the window is closed."""
        try:
            while self.step():
                pass
        finally:
            self.window.destroy()
            pygame.quit()

    def step(self) -> bool:
        # An event ends the wait at once, so a key never waits for a frame.
        first = pygame.event.wait(_FRAME_MS if self._handheld.panel.awake else _SLEEPING_FRAME_MS)
        self._catch_up()
        for event in [first, *pygame.event.get()]:
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self._controls.pause()
                return False
            self.handle(event)
        if self.view.paint():
            self.window.flip()
        self._speaker.play(self._handheld.tones, self._handheld.clock.now)
        self._handheld.tones.clear()
        self._echo_serial()
        return True

    def handle(self, event: Event) -> None:
        self._gamepads.handle(event)
        if event.type in _INTERRUPTIONS:
            self._controls.pause()
        if event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED):
            self._lay_out()
        elif event.type == pygame.KEYMAPCHANGED:
            self._lay_out()
            self._show_labels(self._key_labels)
        elif event.type == pygame.CONTROLLERBUTTONDOWN:
            self._show_labels(_GAMEPAD_LABELS)
        elif event.type == pygame.KEYDOWN and not event.mod & _SHORTCUT_MODIFIERS:
            self._show_labels(self._key_labels)
            self._controls.key_down(event.scancode, keyboard.key_name(event))
        elif event.type == pygame.KEYUP:
            self._controls.let_go(event.scancode)
        elif event.type in (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP):
            down = None if event.type == pygame.FINGERMOTION else event.type == pygame.FINGERDOWN
            self._point((event.touch_id, event.finger_id), event.x, event.y, down)
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP):
            self._mouse(event)

    def _lay_out(self) -> None:
        legend = keyboard.legend()
        self._key_labels = (*_ARROWS, "Space", legend["z"], legend["c"], legend["p"])
        self.view = View(self._handheld, self._controls, self.window.get_surface(), legend)

    def _show_labels(self, labels: tuple[str, ...]) -> None:
        """Have the screen's prompts name the buttons of what the player last used."""
        console = self._handheld.console
        if labels != console.buttons.labels:
            console.buttons.labels = labels
            console.screen.redraw()

    def _mouse(self, event: Event) -> None:
        # SDL also reports the first finger as a mouse.
        if getattr(event, "touch", False):
            return
        if getattr(event, "button", pygame.BUTTON_LEFT) != pygame.BUTTON_LEFT:
            if event.type == pygame.MOUSEBUTTONDOWN:
                self._controls.touch()
            return
        down = None if event.type == pygame.MOUSEMOTION else event.type == pygame.MOUSEBUTTONDOWN
        width, height = self.window.size
        self._point("mouse", event.pos[0] / width, event.pos[1] / height, down)

    def _point(self, pointer: Hashable, x: float, y: float, down: bool | None) -> None:
        """A pointer goes down, goes up or, with None, moves. `x` and `y` run from 0 to 1."""
        width, height = self.window.get_surface().get_size()
        button = self.view.place.button_at(x * width, y * height)
        if down is None:
            self._controls.pointer_move(pointer, button)
        elif not down:
            self._controls.pointer_up(pointer)
        elif self._controls.touch():
            pass
        elif self.view.place.pixels(BANK).collidepoint(x * width, y * height):
            self._controls.stop_and_bank()
        else:
            self._controls.pointer_down(pointer, button)

    def _catch_up(self) -> None:
        behind = _wall_ms() - self._switched_on_at - self._handheld.clock.now
        self._switched_on_at += max(0, behind - _LONGEST_CATCH_UP_MS)
        self._handheld.wait(min(behind, _LONGEST_CATCH_UP_MS))

    def _echo_serial(self) -> None:
        serial = self._handheld.serial
        if len(serial) > self._printed:
            sys.stderr.write(serial[self._printed :])
            self._printed = len(serial)


def _wall_ms() -> int:
    return time.perf_counter_ns() // 1_000_000
