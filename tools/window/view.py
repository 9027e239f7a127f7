"""Paints the handheld into the window, and after that only what has changed."""

import math

import pygame
from pygame import Color, Surface

from hw.profile import KEYS

from ..models.controllers.sh1107 import SH1107
from ..models.controls import DIRECTIONS, Controls
from ..shim import Handheld
from . import case
from .shape import BUTTONS, Placement

_LIT = Color("#e4f4ff")


class View:
    """The picture in the window."""

    def __init__(
        self, handheld: Handheld, controls: Controls, surface: Surface, legend: dict[str, str]
    ) -> None:
        self.place = Placement.within(surface.get_size(), handheld.image().size)
        self._legend = legend
        self._handheld = handheld
        self._surface = surface
        self._held: set[str] | None = None
        self._controls = controls
        self._labels: object = None
        self._picture: object = None
        self._cases: dict[bool, Surface] = {}
        surface.fill(case.BACKDROP)

    def paint(self) -> bool:
        """Returns whether anything has changed."""
        labels = (self._controls.labels(), self._controls.stop_label())
        if labels != self._labels:
            self._labels, self._held, self._picture = labels, None, None
            names = dict(zip(KEYS, labels[0], strict=True))
            for pressed in (False, True):
                bare = case.draw(self.place.case.size, pressed)
                self._cases[pressed] = case.with_labels(
                    bare, pressed, self._legend, names, labels[1]
                )
            self._surface.blit(self._cases[False], self.place.case)
        held, panel = self._handheld.held, self._handheld.panel
        picture = (panel.traffic, panel.light)
        changed = (held, picture) != (self._held, self._picture)
        if held != self._held:
            self._paint_buttons(held)
        if picture != self._picture:
            self._paint_panel()
        self._held, self._picture = held, picture
        return changed

    def _paint_buttons(self, held: set[str]) -> None:
        place = self.place
        for name, button in BUTTONS.items():
            area = place.pixels(button.inflate(0 if name in DIRECTIONS else 2, 2).move(0, -1))
            art = self._cases[name in held]
            self._surface.blit(art, area, area.move(-place.case.left, -place.case.top))

    def _paint_panel(self) -> None:
        image, panel, area = self._handheld.image(), self._handheld.panel, self.place.panel
        if self._controls.asleep:
            self._surface.blit(case.sleeping_panel(area.size), area)
            return
        if isinstance(panel, SH1107):
            glass = pygame.image.frombytes(image.convert("L").tobytes(), image.size, "P")
            glass.set_palette([case.GLASS] * 255 + [case.GLASS.lerp(_LIT, panel.light)])
        else:
            glass = pygame.image.frombytes(image.tobytes(), image.size, "RGB")
            level = round(255 * panel.light)
            glass.fill((level, level, level), special_flags=pygame.BLEND_RGB_MULT)
        # A 240-pixel panel is enlarged by a whole number and then shrunk, to keep its lines even.
        glass = pygame.transform.scale_by(glass, math.ceil(area.width / image.width))
        if glass.get_size() != area.size:
            glass = pygame.transform.smoothscale(glass, area.size)
        self._surface.blit(glass, area)
