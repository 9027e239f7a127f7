"""Draws the handheld's case and buttons, at any scale."""

from functools import lru_cache

import pygame
from pygame import Color, FRect, Surface, Vector2

from ..models.controls import DIRECTIONS
from .shape import BANK, BUTTONS, HEIGHT, PANEL, WIDTH

BACKDROP = Color("#15181d")
GLASS = Color("#030507")
_SHELL = Color("#e9e3d5")
_BEZEL = Color("#20242b")
_RUBBER = Color("#30353e")
_PRINT = Color("#565047")
_AMBER = Color("#f2a51f")
_TEAL = Color("#23807f")
_WHITE = Color("#f7f5ef")
_ASLEEP = Color("#8a93a0")

_DEPTH = 1.2  # How far a button stands above the shell.
_LABEL_PLACES = {
    "left": (17, 195),
    "right": (57, 195),
    "up": (57, 162),
    "down": (37, 211),
    "drop": (129.5, 189),
    "back": (97.5, 161),
    "hold": (92.5, 213),
    "pause": (127.5, 213),
}
#: The angle of each direction, and the letter that also works it, by its place in the US.
_ARROWS = {"up": (0, "w"), "right": (90, "d"), "down": (180, "s"), "left": (270, "a")}


@lru_cache(maxsize=4)
def draw(size: tuple[int, int], pressed: bool) -> Surface:
    """The whole handheld in that many pixels, with every button up or with every button down."""
    # pygame's shapes have hard edges, so they are drawn too large and then shrunk.
    excess = 3 if size[1] < 3 * HEIGHT else 2
    pen = _Pen(Surface((size[0] * excess, size[1] * excess)))
    pen.surface.fill(BACKDROP)
    _shell(pen)
    _cross(pen, pressed)
    for name, color in (("drop", _AMBER), ("back", _TEAL)):
        _cap(pen, color, BUTTONS[name], BUTTONS[name].width / 2, pressed)
    for name in ("hold", "pause"):
        _cap(pen, _shade(_RUBBER, 0.12), BUTTONS[name], 5, pressed)
    return pygame.transform.smoothscale(pen.surface, size)


def with_labels(
    case: Surface, pressed: bool, legend: dict[str, str], labels: dict[str, str], stop_label: str
) -> Surface:
    """A copy of a case, with each button's key on it and its name beside it.

    `legend` has what is printed at each US letter's place. Without a label there is no stop button.
    """
    pen = _Pen(case.copy())
    for name, key, color, size in (
        ("drop", "Space", _BEZEL, 8),
        ("back", legend["z"], _WHITE, 8),
        ("hold", legend["c"], _AMBER, 6.2),
        ("pause", legend["p"], _AMBER, 6.2),
    ):
        pen.text(color, key, Vector2(BUTTONS[name].center) - (0, _DEPTH * (not pressed)), size)
    for name, (angle, letter) in _ARROWS.items():
        place = Vector2(BUTTONS[name].center) - (0, _DEPTH) + Vector2(0, 3).rotate(angle)
        pen.text(_shade(_RUBBER, 0.6), legend[letter], place, 6.2)
    pen.text(_PRINT, f"Esc: pause or back      {legend['h']}: guide", Vector2(50, 220), 6)
    for name, label in labels.items():
        pen.text(_PRINT, label, Vector2(_LABEL_PLACES[name]), 6)
    if stop_label:
        pen.box(_TEAL, BANK, 4)
        pen.text(_WHITE, stop_label, Vector2(BANK.center), 6)
    return pen.surface


def sleeping_panel(size: tuple[int, int]) -> Surface:
    """What stands in place of a panel that is off."""
    surface = Surface(size)
    surface.fill(GLASS)
    for text, height, y in (("Asleep", 0.12, 0.42), ("Click or press a key", 0.08, 0.58)):
        words = pygame.font.Font(None, round(height * size[1])).render(text, True, _ASLEEP)
        surface.blit(words, words.get_rect(center=(size[0] / 2, y * size[1])))
    return surface


def icon() -> Surface:
    """The panel with three pieces in its well."""
    surface = Surface((64, 64), pygame.SRCALPHA)
    pygame.draw.rect(surface, _SHELL, (0, 0, 64, 64), border_radius=12)
    pygame.draw.rect(surface, GLASS, (7, 7, 50, 50), border_radius=6)
    for color, corner in ((_AMBER, (33, 12)), (_WHITE, (13, 34)), (_TEAL, (33, 34))):
        pygame.draw.rect(surface, color, (corner, (18, 18)), border_radius=2)
    return surface


class _Pen:
    """Draws in units, on a surface that holds the whole case."""

    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self._scale = surface.get_height() // HEIGHT
        #: How much wider the case is than one with a square panel.
        self.extra = surface.get_width() / self._scale - WIDTH
        self._origin = Vector2(self.extra / 2, 0)

    def box(self, color: Color, place: FRect, radius: float) -> None:
        pixels = [round(units * self._scale) for units in place.move(self._origin)]
        pygame.draw.rect(self.surface, color, pixels, border_radius=round(radius * self._scale))

    def polygon(self, color: Color, points: list[Vector2]) -> None:
        pygame.draw.polygon(self.surface, color, [(p + self._origin) * self._scale for p in points])

    def text(self, color: Color, text: str, centre: Vector2, size: float) -> None:
        font = pygame.font.Font(None, round(size * self._scale))
        words = font.render(text, True, color)
        place = words.get_rect(center=(centre + self._origin) * self._scale)
        self.surface.blit(words, place.move(0, font.get_height() // 16))


def _shade(color: Color, amount: float) -> Color:
    """Toward white or, for a negative amount, toward black."""
    return color.lerp("white" if amount > 0 else "black", abs(amount))


def _shell(pen: _Pen) -> None:
    body = FRect(1, 1, WIDTH - 2, HEIGHT - 2).inflate(pen.extra, 0)
    pen.box(_shade(_SHELL, -0.3), body, 11)
    pen.box(_shade(_SHELL, 0.7), body.inflate(0, -2).move(0, -1), 11)
    pen.box(_SHELL, body.inflate(-1, -3).move(0, -0.6), 10.5)
    bezel = FRect(7, 6, WIDTH - 14, 146).inflate(pen.extra, 0)
    pen.box(_shade(_SHELL, 0.7), bezel.move(0, 0.8), 6)
    pen.box(_BEZEL, bezel, 6)
    pen.box(GLASS, FRect(PANEL).inflate(4 + pen.extra, 4), 1.5)
    pen.text(_shade(_SHELL, -0.1), "P O C K E T W E L L", Vector2(WIDTH / 2, 147), 7)
    for x in (15, WIDTH - 47):
        pen.box(_AMBER, FRect(x, 145.6, 32, 0.9), 0)
        pen.box(_TEAL, FRect(x, 147.5, 32, 0.9), 0)


def _cap(pen: _Pen, color: Color, place: FRect, radius: float, pressed: bool) -> None:
    """Draw a button in its socket."""
    pen.box(_shade(_SHELL, -0.14), place.inflate(2.4, 2.4), radius + 1.2)
    pen.box(_shade(color, -0.45), place, radius)
    top = place if pressed else place.move(0, -_DEPTH)
    pen.box(_shade(color, -0.3 if pressed else 0.25), top, radius)
    pen.box(_shade(color, -0.2) if pressed else color, top.inflate(-0.6, -0.6).move(0, 0.3), radius)


def _cross(pen: _Pen, pressed: bool) -> None:
    bars = (BUTTONS["left"].union(BUTTONS["right"]), BUTTONS["up"].union(BUTTONS["down"]))
    layers = (
        (_shade(_SHELL, -0.14), 2.4, 0),
        (_shade(_RUBBER, -0.5), 0, 0),
        (_shade(_RUBBER, 0.25), 0, -_DEPTH),
        (_RUBBER, -0.6, 0.3 - _DEPTH),
    )
    for color, growth, drop in layers:
        for bar in bars:
            pen.box(color, bar.inflate(growth, growth).move(0, drop), 3 + growth / 2)
    hub = bars[0].clip(bars[1]).inflate(-8, -8).move(0, -_DEPTH)
    pen.box(_shade(_RUBBER, -0.25), hub, 4)
    for name in DIRECTIONS:
        angle, _ = _ARROWS[name]
        middle = Vector2(BUTTONS[name].center) + Vector2(0, -_DEPTH)
        if pressed:
            pen.box(_shade(_RUBBER, -0.45), BUTTONS[name].inflate(-1, -1).move(0, -0.9), 2.5)
        tip = [Vector2(point).rotate(angle) for point in ((0, -5.6), (3.4, -1.6), (-3.4, -1.6))]
        pen.polygon(_AMBER if pressed else _WHITE, [middle + point for point in tip])
