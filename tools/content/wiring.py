"""Draws the wiring of hw/profile.py as SVG.

python -m pocketwell.content.wiring > docs/images/wiring.svg
"""

import sys

from hw.profile import KEYS, Profile

#: The Pico's two headers from the top, seen from above with the USB socket up.
_LEFT = "GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15"
_RIGHT = (
    "VBUS VSYS GND 3V3_EN 3V3 VREF GP28 GND GP27 GP26 RUN GP22 GND GP21 GP20 GP19 GP18 GND "
    "GP17 GP16"
)
_WIDTH, _HEIGHT = 1240, 740
_LEFT_X, _RIGHT_X, _TOP, _PITCH = 590, 790, 90, 30
_INK, _FAINT, _PAPER = "#1f2328", "#656d76", "#ffffff"
_POWER, _ROW, _COLUMN, _SIGNAL, _SOUND = "#cf222e", "#bc4c00", "#0969da", "#8250df", "#1a7f37"

_Point = tuple[int, int]


class _Sheet:
    """SVG elements, and the header pins that wires have been taken from."""

    def __init__(self) -> None:
        self.elements: list[str] = []
        self.used: set[_Point] = set()

    def add(self, tag: str, content: str = "", **attributes: object) -> None:
        pairs = " ".join(f'{key.replace("_", "-")}="{value}"' for key, value in attributes.items())
        self.elements.append(
            f"<{tag} {pairs}>{content}</{tag}>" if content else f"<{tag} {pairs}/>"
        )

    def text(
        self, x: int, y: int, words: str, anchor: str = "middle", fill: str = _INK, size: int = 14
    ) -> None:
        self.add("text", words, x=x, y=y + 5, text_anchor=anchor, fill=fill, font_size=size)

    def box(self, x: int, y: int, width: int, height: int, fill: str) -> None:
        self.add("rect", x=x, y=y, width=width, height=height, rx=8, fill=fill, stroke=_INK)

    def dot(self, x: int, y: int, fill: str, radius: int = 4) -> None:
        self.add("circle", cx=x, cy=y, r=radius, fill=fill)

    def line(self, path: str, colour: str = _INK, width: int = 2) -> None:
        self.add("path", d=path, stroke=colour, fill="none", stroke_width=width)

    def wire(self, path: str, colour: str) -> None:
        """A line with a margin, so that it is seen to pass over those that it crosses."""
        self.line(path, _PAPER, width=9)
        self.line(path, colour)

    def diode(self, x: int, y: int, turn: int) -> None:
        """A diode whose cathode is to the right, then turned clockwise by `turn` degrees."""
        shape = "M-7 -7V7L6 0ZM6 -8V8"
        place = f"translate({x} {y}) rotate({turn})"
        self.add("path", d=shape, transform=place, stroke=_INK, fill=_INK, stroke_width=2)

    def pin(self, header: str, name: str, lowest: bool = False) -> _Point:
        """Use a pin. A profile that moves a part to the other header needs a new layout here."""
        places = [place for place, pin in enumerate(header.split()) if pin == name]
        if not places:
            raise ValueError(f"{name} is not on the side of the Pico where its part is drawn")
        point = _pad(header, places[-1 if lowest else 0])
        self.used.add(point)
        return point


def picture(profile: Profile) -> str:
    sheet = _Sheet()
    sheet.add("rect", width=_WIDTH, height=_HEIGHT, fill=_PAPER)
    _matrix(sheet, profile)
    if profile.piezo:
        _piezo(sheet, profile.piezo)
    _display(sheet, profile)
    _battery(sheet)
    _pico(sheet)
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}" '
            'font-family="Helvetica, Arial, sans-serif">',
            "<title>The wiring of a Pocketwell handheld</title>",
            *sheet.elements,
            "</svg>\n",
        ]
    )


def _pad(header: str, place: int) -> _Point:
    return _LEFT_X if header == _LEFT else _RIGHT_X, _TOP + _PITCH * place


def _pico(sheet: _Sheet) -> None:
    middle = (_LEFT_X + _RIGHT_X) // 2
    sheet.box(_LEFT_X, _TOP - 30, _RIGHT_X - _LEFT_X, 21 * _PITCH, "#14633a")
    sheet.box(middle - 28, _TOP - 44, 56, 44, "#d0d7de")
    sheet.text(middle, _TOP - 22, "USB")
    sheet.text(middle, _TOP + 21 * _PITCH - 8, "Raspberry Pi Pico, from above", size=16)
    for header, inward, anchor in (_LEFT, 1, "start"), (_RIGHT, -1, "end"):
        for place, name in enumerate(header.split()):
            x, y = _pad(header, place)
            used = (x, y) in sheet.used
            sheet.dot(x, y, "#f2c744" if used else "#afb8c1", 11)
            sheet.text(x, y - 1, str(place + 1 if inward > 0 else 40 - place), size=11)
            sheet.text(x + 18 * inward, y, name, anchor, _PAPER if used else "#6fae8b")


def _matrix(sheet: _Sheet, profile: Profile) -> None:
    columns = [100 + 105 * n for n in range(len(profile.columns))]
    rows = [530 + 130 * n for n in range(len(profile.rows))]
    sheet.text(30, 70, "Buttons", "start", size=20)
    stripe = "row" if profile.columns_to_anodes else "column"
    sheet.text(
        30, 98, f"Each diode's stripe (its cathode) is toward the {stripe}.", "start", _FAINT
    )
    sheet.text(30, 120, "Wires join only at a dot.", "start", _FAINT)
    for n, (name, y) in enumerate(zip(profile.rows, rows, strict=True)):
        pin_x, pin_y = sheet.pin(_LEFT, name)
        sheet.wire(f"M{pin_x} {pin_y}H{30 + 30 * n}V{y}H{columns[-1] + 70}", _ROW)
        sheet.text(pin_x - 22, pin_y - 11, f"row {n + 1}", "end", _ROW)
    for n, (name, x) in enumerate(zip(profile.columns, columns, strict=True)):
        pin_x, pin_y = sheet.pin(_LEFT, name)
        sheet.wire(f"M{pin_x} {pin_y}H{x}V{rows[-1] - 66}", _COLUMN)
        sheet.text(pin_x - 22, pin_y - 11, f"column {n + 1}", "end", _COLUMN)
    for number, key in enumerate(KEYS):
        row, column = divmod(number, len(columns))
        x, y = columns[column], rows[row] - 66
        sheet.line(f"M{x} {y}h24m28 0h18v66M{x + 22} {y - 9}h32m-16 0v-9m-7 0h14")
        sheet.dot(x + 24, y, _INK, 3)
        sheet.dot(x + 52, y, _INK, 3)
        sheet.diode(x + 70, y + 34, 90 if profile.columns_to_anodes else 270)
        sheet.dot(x, y, _COLUMN)
        sheet.dot(x + 70, y + 66, _ROW)
        sheet.text(x + 38, y - 33, key, size=16)


def _piezo(sheet: _Sheet, pin: str) -> None:
    (x, y), (_, ground) = sheet.pin(_LEFT, pin), sheet.pin(_LEFT, "GND", lowest=True)
    centre = x - 52, (y + ground) // 2
    sheet.line(f"M{x} {y}H{centre[0]}V{centre[1]}", _SOUND)
    sheet.line(f"M{x} {ground}H{centre[0]}V{centre[1]}")
    for radius, fill in (19, _INK), (4, _PAPER):
        sheet.dot(*centre, fill, radius)
    sheet.text(centre[0], y + 18, "piezo", size=16)
    sheet.text(centre[0], y + 37, "optional", fill=_FAINT)


def _display(sheet: _Sheet, profile: Profile) -> None:
    left, top = 900, _TOP + 11 * _PITCH
    sheet.text(left, top - 22, "128x128 SH1107 OLED, in SPI mode", "start", size=18)
    sheet.box(left, top, 320, 8 * _PITCH, "#ddf4ff")
    sheet.box(left + 140, top + 38, 164, 164, _INK)
    sheet.text(left + 222, top + 120, "POCKETWELL", fill=_PAPER, size=18)
    wires = [
        ("VCC, VIN", "3V3", _POWER),
        ("RES, RST", profile.reset, _SIGNAL),
        ("DC, A0", profile.dc, _SIGNAL),
        ("MOSI, DIN, SDA", profile.mosi, _SIGNAL),
        ("SCK, CLK, SCL", profile.sck, _SIGNAL),
        ("GND", "GND", _INK),
        ("CS", profile.cs, _SIGNAL),
    ]
    for place, (label, name, colour) in enumerate(wires, 1):
        if name:
            (x, y), end = sheet.pin(_RIGHT, name, lowest=True), top + _PITCH * place
            sheet.line(f"M{x} {y}H{x + 50 + 6 * place}V{end}H{left}", colour)
            sheet.dot(left, end, colour, 5)
            sheet.text(left + 14, end, label, "start")


def _battery(sheet: _Sheet) -> None:
    (x, usb), (_, supply), (_, ground) = (sheet.pin(_RIGHT, n) for n in ("VBUS", "VSYS", "GND"))
    left = 980
    sheet.text(left, usb - 46, "Battery, optional", "start", size=18)
    sheet.line(f"M{x} {usb}H{left}M{x} {supply}h110l30 -13m2 13H{left}", _POWER)
    sheet.line(f"M{x} {ground}H{left}")
    sheet.diode(x + 55, supply, 180)
    sheet.dot(x + 110, supply, _INK, 3)
    sheet.dot(x + 142, supply, _INK, 3)
    sheet.text(x + 55, supply + 18, "Schottky", fill=_FAINT, size=12)
    sheet.text(x + 126, supply + 18, "switch", fill=_FAINT, size=12)
    sheet.line(f"M{left + 130} {supply - 12}h30", _POWER)
    sheet.line(f"M{left + 130} {supply + 12}h30")
    sheet.box(left, usb - 22, 130, 104, "#fff8c5")
    for y, label, colour in (usb, "5 V in", _POWER), (supply, "out", _POWER), (ground, "GND", _INK):
        sheet.dot(left, y, colour, 5)
        sheet.text(left + 14, y, label, "start")
    sheet.text(left + 122, supply - 12, "B+", "end")
    sheet.text(left + 122, supply + 12, "B-", "end")
    sheet.text(left + 65, ground + 38, "charger", size=16)
    sheet.box(left + 160, usb - 22, 80, 104, "#eaeef2")
    sheet.text(left + 200, supply, "3.7 V")
    sheet.text(left + 200, ground + 38, "LiPo cell", size=16)


if __name__ == "__main__":
    sys.stdout.write(picture(Profile()))
