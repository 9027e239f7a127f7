"""As much of `displayio` and `terminalio` as upright labels and plain boxes need."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    #: The x, y, width and height of a rectangle, and its colour as 0xRRGGBB.
    Box = tuple[int, int, int, int, int]

LETTER_WIDTH, LETTER_HEIGHT = 6, 12
CODES = range(0x20, 0x7F)


class Bitmap:
    """`rows` has a bit for each pixel, with the leftmost the highest. Only the font's are set."""

    def __init__(self, width: int, height: int, value_count: int) -> None:
        self.width, self.height = width, height
        self.rows = bytes((width + 7) // 8 * height)


class Palette:
    def __init__(self, count: int) -> None:
        self.colours = [0] * count
        self.transparent = 0  # Bit i: colour i is not drawn.

    def __setitem__(self, index: int, colour: int) -> None:
        self.colours[index] = colour

    def make_transparent(self, index: int) -> None:
        self.transparent |= 1 << index

    def make_opaque(self, index: int) -> None:
        self.transparent &= ~(1 << index)


class TileGrid:
    """One tile, of a bitmap that is one tile wide."""

    hidden = False

    def __init__(
        self,
        bitmap: Bitmap,
        *,
        pixel_shader: Palette,
        tile_width: int = 0,
        tile_height: int = 0,
        default_tile: int = 0,
        x: int = 0,
        y: int = 0,
    ) -> None:
        self.x, self.y = x, y
        self._bitmap, self._palette = bitmap, pixel_shader
        self._height, self._tile = tile_height or bitmap.height, default_tile

    def paint(self, boxes: list[Box], x: int, y: int, scale: int) -> None:
        width, colours = self._bitmap.width, self._palette.colours
        if not self._palette.transparent & 1:
            boxes.append((x, y, width * scale, self._height * scale, colours[0]))
        top = self._tile * self._height
        for row, bits in enumerate(self._bitmap.rows[top : top + self._height]):
            for column in range(width if bits and not self._palette.transparent & 2 else 0):
                if bits << column & 0x80:
                    boxes.append((x + column * scale, y + row * scale, scale, scale, colours[1]))


class Group:
    def __init__(self, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
        self.x, self.y = x, y
        self.hidden = False
        self._own_scale = scale  # A label overrides `scale`.
        self._layers: list[Group | TileGrid] = []

    @property
    def scale(self) -> int:
        return self._own_scale

    def __len__(self) -> int:
        return len(self._layers)

    def append(self, layer: Group | TileGrid) -> None:
        self._layers.append(layer)

    def pop(self, index: int = -1) -> Group | TileGrid:
        return self._layers.pop(index)

    def paint(self, boxes: list[Box], x: int, y: int, scale: int) -> None:
        """Add what it shows at that place to `boxes`, from the back to the front."""
        scale *= self._own_scale
        for layer in self._layers:
            if not layer.hidden:
                layer.paint(boxes, x + layer.x * scale, y + layer.y * scale, scale)


class Glyph:
    width = shift_x = LETTER_WIDTH
    height = LETTER_HEIGHT
    dx = dy = shift_y = 0

    def __init__(self, bitmap: Bitmap, tile_index: int) -> None:
        self.bitmap, self.tile_index = bitmap, tile_index


class Font:
    """The built-in font, from a byte for each row of each letter of CODES."""

    def __init__(self, rows: bytes) -> None:
        self._bitmap = Bitmap(LETTER_WIDTH, len(rows), 2)
        self._bitmap.rows = rows

    def get_bounding_box(self) -> tuple[int, int]:
        return (LETTER_WIDTH, LETTER_HEIGHT)

    def get_glyph(self, code: int) -> Glyph | None:
        return Glyph(self._bitmap, code - CODES[0]) if code in CODES else None
