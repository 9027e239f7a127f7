"""Draws the handheld's case and buttons, at any scale."""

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
_ARROWS = {"up": (0, "W"), "right": (90, "D"), "down": (180, "S"), "left": (270, "A")}


def draw(scale: int, pressed: bool) -> Surface:
    """The whole handheld, with every button up or with every button down."""
    # pygame's shapes have hard edges, so they are drawn too large and then shrunk.
    pen = _Pen(scale * (3 if scale < 3 else 2))
    _shell(pen)
    _cross(pen, pressed)
    _round_button(pen, "drop", _AMBER, "Space", pressed)
    _round_button(pen, "back", _TEAL, "Z", pressed)
    _pill(pen, "hold", "C", pressed)
    _pill(pen, "pause", "P", pressed)
    return pygame.transform.smoothscale(pen.surface, (WIDTH * scale, HEIGHT * scale))


def with_labels(case: Surface, labels: dict[str, str], stop_label: str) -> Surface:
    """A copy of a case, with each button's name beside it, and the stop button if it has one."""
    pen = _Pen(case.get_width() // WIDTH)
    pen.surface.blit(case, (0, 0))
    for name, label in labels.items():
        pen.text(_PRINT, label, Vector2(_LABEL_PLACES[name]), 6)
    if stop_label:
        pen.box(_TEAL, BANK, 4)
        pen.text(_WHITE, stop_label, Vector2(BANK.center), 6)
    return pen.surface


def icon() -> Surface:
    """The panel with three pieces in its well."""
    surface = Surface((64, 64), pygame.SRCALPHA)
    pygame.draw.rect(surface, _SHELL, (0, 0, 64, 64), border_radius=12)
    pygame.draw.rect(surface, GLASS, (7, 7, 50, 50), border_radius=6)
    for color, corner in ((_AMBER, (33, 12)), (_WHITE, (13, 34)), (_TEAL, (33, 34))):
        pygame.draw.rect(surface, color, (corner, (18, 18)), border_radius=2)
    return surface


class _Pen:
    """Draws in units."""

    def __init__(self, scale: int) -> None:
        self._scale = scale
        self.surface = Surface((WIDTH * scale, HEIGHT * scale))
        self.surface.fill(BACKDROP)

    def box(self, color: Color, place: FRect, radius: float) -> None:
        pixels = [round(units * self._scale) for units in place]
        pygame.draw.rect(self.surface, color, pixels, border_radius=round(radius * self._scale))

    def polygon(self, color: Color, points: list[Vector2]) -> None:
        pygame.draw.polygon(self.surface, color, [point * self._scale for point in points])

    def text(self, color: Color, text: str, centre: Vector2, size: float) -> None:
        font = pygame.font.Font(None, round(size * self._scale))
        words = font.render(text, True, color)
        place = words.get_rect(center=centre * self._scale)
        self.surface.blit(words, place.move(0, font.get_height() // 16))


def _shade(color: Color, amount: float) -> Color:
    """Toward white or, for a negative amount, toward black."""
    return color.lerp("white" if amount > 0 else "black", abs(amount))


def _shell(pen: _Pen) -> None:
    body = FRect(1, 1, WIDTH - 2, HEIGHT - 2)
    pen.box(_shade(_SHELL, -0.3), body, 11)
    pen.box(_shade(_SHELL, 0.7), body.inflate(0, -2).move(0, -1), 11)
    pen.box(_SHELL, body.inflate(-1, -3).move(0, -0.6), 10.5)
    bezel = FRect(7, 6, WIDTH - 14, 146)
    pen.box(_shade(_SHELL, 0.7), bezel.move(0, 0.8), 6)
    pen.box(_BEZEL, bezel, 6)
    pen.box(GLASS, FRect(PANEL).inflate(4, 4), 1.5)
    pen.text(_shade(_SHELL, -0.1), "P O C K E T W E L L", Vector2(WIDTH / 2, 147), 7)
    for x in (15, WIDTH - 47):
        pen.box(_AMBER, FRect(x, 145.6, 32, 0.9), 0)
        pen.box(_TEAL, FRect(x, 147.5, 32, 0.9), 0)
    hints = "Esc: pause or back      H: guide"
    pen.text(_PRINT, hints, Vector2(50, 220), 6)


def _cap(pen: _Pen, color: Color, place: FRect, radius: float, pressed: bool) -> Vector2:
    """Draw a button in its socket, and return the middle of its top."""
    pen.box(_shade(_SHELL, -0.14), place.inflate(2.4, 2.4), radius + 1.2)
    pen.box(_shade(color, -0.45), place, radius)
    top = place if pressed else place.move(0, -_DEPTH)
    pen.box(_shade(color, -0.3 if pressed else 0.25), top, radius)
    pen.box(_shade(color, -0.2) if pressed else color, top.inflate(-0.6, -0.6).move(0, 0.3), radius)
    return Vector2(top.center)


def _round_button(pen: _Pen, name: str, color: Color, key: str, pressed: bool) -> None:
    place = BUTTONS[name]
    middle = _cap(pen, color, place, place.width / 2, pressed)
    pen.text(_BEZEL if color == _AMBER else _WHITE, key, middle, 8)


def _pill(pen: _Pen, name: str, key: str, pressed: bool) -> None:
    middle = _cap(pen, _shade(_RUBBER, 0.12), BUTTONS[name], 5, pressed)
    pen.text(_AMBER, key, middle, 6.2)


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
        angle, key = _ARROWS[name]
        middle = Vector2(BUTTONS[name].center) + Vector2(0, -_DEPTH)
        if pressed:
            pen.box(_shade(_RUBBER, -0.45), BUTTONS[name].inflate(-1, -1).move(0, -0.9), 2.5)
        tip = [Vector2(point).rotate(angle) for point in ((0, -5.6), (3.4, -1.6), (-3.4, -1.6))]
        pen.polygon(_AMBER if pressed else _WHITE, [middle + point for point in tip])
        pen.text(_shade(_RUBBER, 0.6), key, middle + Vector2(0, 3).rotate(angle), 6.2)
