"""Draws each device's front as SVG: what is printed on each button, and which key it is.

`python -m pocketwell.content.device_pictures` writes the manual's copies.
"""

from html import escape

from hw.profile import KEYS

from .. import layout
from ..models.devices import DEVICES, Device

FOLDER = layout.FIRMWARE / "docs" / "images" / "devices"

_PIXELS_A_MM = 3.6
_RADIUS = 3.6  # Of a button.
_ARROW_ANGLES = {">": 0, "v": 90, "<": 180, "^": 270}
_STACK = ("  1   ", "  2   ", "      ", "3    4", "31 224", "113344")  # What the screen shows.
_TILE_COLOURS = ("#f58220", "#a070f0", "#18b8d0", "#ffc24a")


def svg(device: Device) -> str:
    """The picture, with no style sheet or script."""
    profile = device.profile()
    width, height, colour = profile.case
    parts = [
        f"<title>{escape(device.title)}</title>",
        f'<rect x=".3" y=".3" width="{width - 0.6:g}" height="{height - 0.6:g}" rx="6" '
        f'fill="{colour}" stroke="#888" stroke-width=".5"/>',
        *_screen(device, *profile.screen),
    ]
    for key, label, (x, y) in zip(KEYS, profile.labels, profile.centres, strict=True):
        parts += _button(label, x, y)
        if label not in _ARROW_ANGLES and label.lower() != key:
            in_column = sum(x == other for other, _ in profile.centres) > 2
            place = (x + 10, y + 1.2) if in_column else (x, y + _RADIUS + 3.4)
            parts.append(_text(key, *place, 3.4, "#fff"))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width * _PIXELS_A_MM:.0f}" height="{height * _PIXELS_A_MM:.0f}" '
        'font-family="sans-serif" text-anchor="middle">\n' + "\n".join(parts) + "\n</svg>\n"
    )


def _screen(device: Device, x: int, y: int, width: int) -> list[str]:
    height = width * device.height / device.width
    parts = [
        f'<rect x="{x - width / 2:g}" y="{y - height / 2:g}" width="{width}" height="{height:g}" '
        'rx="1" fill="#0a0d20" stroke="#000"/>'
    ]
    cell = round(height / (len(_STACK) + 1), 1)
    for row, line in enumerate(_STACK):
        for column, family in enumerate(line):
            if family != " ":
                colour = _TILE_COLOURS[int(family) - 1] if device.controller else "#fff"
                parts.append(
                    f'<rect x="{x + (column - 3) * cell + 0.2:g}" y="{y + (row - 3) * cell:g}" '
                    f'width="{cell - 0.4:g}" height="{cell - 0.4:g}" rx=".8" fill="{colour}"/>'
                )
    return parts


def _button(label: str, x: int, y: int) -> list[str]:
    half = _RADIUS if len(label) == 1 else 6.5
    cap = (
        f'<rect x="{x - half:g}" y="{y - _RADIUS:g}" width="{2 * half:g}" height="{2 * _RADIUS:g}" '
        f'rx="{_RADIUS}" fill="#f2f0ea"/>'
    )
    if label in _ARROW_ANGLES:
        turn = f"translate({x} {y}) rotate({_ARROW_ANGLES[label]})"
        return [cap, f'<path d="M2 0L-1.3 1.9V-1.9Z" transform="{turn}" fill="#222"/>']
    size = 4.4 if len(label) == 1 else 3.2
    return [cap, _text(label, x, y + size * 0.36, size, "#222")]


def _text(text: str, x: float, y: float, size: float, colour: str) -> str:
    return f'<text x="{x:g}" y="{y:g}" font-size="{size}" fill="{colour}">{escape(text)}</text>'


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for each in DEVICES.values():
        layout.replace_file(FOLDER / f"{each.name}.svg", svg(each).encode())
