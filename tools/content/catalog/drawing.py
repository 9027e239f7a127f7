"""An example in box-drawing characters. The outlines carry it where there is no colour."""

from rich.text import Text

from console.games.squares.catalog.reader import Entry
from engine.squares.pieces import KIND

from .tilings import blocks

#: By kind.
COLOURS = ("#5fd7ff", "#87afff", "#ffaf5f", "#ffd75f", "#87d787", "#d7afff", "#ff8787")

_JOINTS = " ╴╶─╷┐┌┬╵┘└┴│┤├┼"  # By arms: 1 left, 2 right, 4 down, 8 up.
_ASCII_JOINTS = "   - +++ +++|+++"
_CELL = 4  # Characters between two upright lines.


def draw(entry: Entry, ascii_only: bool = False) -> Text:
    """The square, with each piece's place in the drop order on one of its blocks."""
    owners = {cell: i for i, piece in enumerate(entry.example) for cell in blocks(*piece)}
    labels = {_middle(blocks(*piece)): str(i + 1) for i, piece in enumerate(entry.example)}
    joints = _ASCII_JOINTS if ascii_only else _JOINTS

    def paint(line: Text, text: str, x: int, y: int) -> None:
        """Blank space takes the colour of the piece at (x, y), and outlines take none."""
        inside = text[0] == " " and (x, y) in owners
        colour = COLOURS[KIND[entry.example[owners[x, y]][0]]] if inside else None
        line.append(text, f"#000000 on {colour}" if colour else None)

    def parted(x: int, y: int, other_x: int, other_y: int) -> bool:
        return owners.get((x, y)) != owners.get((other_x, other_y))

    lines = []
    for y in range(entry.size, -1, -1):
        row, under = Text(), Text()
        for x in range(entry.size + 1):
            left, right = parted(x - 1, y, x - 1, y - 1), parted(x, y, x, y - 1)
            down, up = parted(x, y - 1, x - 1, y - 1), parted(x, y, x - 1, y)
            paint(row, joints[12 * up], x, y)
            paint(under, joints[left + 2 * right + 4 * down + 8 * up], x, y)
            if x < entry.size:
                paint(row, labels.get((x, y), "").center(_CELL), x, y)
                paint(under, joints[3 * right] * _CELL, x, y)
        lines += [row, under]
    return Text("\n", no_wrap=True).join(lines[1:])


def _middle(cells: list[tuple[int, int]]) -> tuple[int, int]:
    return min(
        cells, key=lambda cell: sum((cell[0] - x) ** 2 + (cell[1] - y) ** 2 for x, y in cells)
    )
