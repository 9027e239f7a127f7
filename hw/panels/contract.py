"""What the console may ask of any panel. This file is for mypy, and never goes on the board.

Places and sizes are in pixels from the top left of the upright picture. On a one-bit panel the
places of text, tiles, images and grids are rounded down to even numbers. A box is cut off at the
panel's edge, and a letter, a tile or an image that would cross it is left out.

A colour is an RGB565 number. A one-bit panel lights it if its lowest bit is set.

An art file is named without its ending, as in "/lib/console/data/logo". The panel adds the ending
of the version that was generated for it.
"""

from __future__ import annotations

from typing import Protocol

from displayio import Group


class Sheet(Protocol):
    """Tiles of one size, from an art file.

    The file lists its pictures by number, and stores equal pictures once. `tile_ids[number]` is
    the tile that shows a picture. Picture 0 is the empty cell, and is always tile 0.
    """

    width: int
    height: int
    tile_ids: bytes


class Grid(Protocol):
    """A rectangle of tiles that sends only what has changed. No method allocates.

    The cell x from the left and y from the top has the index `origin + x * right + y * down`.
    Every cell starts as tile 0, which may be `pending`. `background` has the settled tile of each
    cell, for reading.

    The overlay is up to eight tiles in front of those, for a piece and its landing. To show it,
    fill the start of `overlay_offsets` and `overlay_tiles` and call `set_overlay`. The first half
    of those offsets count from the cell `landing_at`, and the rest from `piece_at`.

    A grid must lie on the panel, and never disturbs what is around it. On a one-bit panel its
    tiles are 6, 8, 10 or 12 pixels each way.
    """

    origin: int
    right: int
    down: int
    background: bytearray
    pending: bool  # Some change has yet to be painted.
    overlay_offsets: list[int]
    overlay_tiles: list[int]
    landing_at: int
    piece_at: int

    def put(self, at: int, tile: int) -> None:
        """Set the settled tile of a cell."""

    def set_overlay(self, count: int) -> None:
        """Show `count` tiles in place of the last overlay. Of two in a cell, the later wins."""

    def draw_overlay_now(self, count: int) -> None:
        """Do `set_overlay` and send it at once, ahead of any other changes that wait."""

    def paint(self) -> None:
        """Send about a millisecond's worth of the changes, so that no key waits long."""


class Panel(Protocol):
    """A square in the middle of a display. What is drawn may not show until `flush`."""

    size: int  # 128 or 240.
    has_colour: bool
    letter_width: int  # 6 or 11, so a line holds 21 letters.
    line_height: int  # 12 or 22.

    def load_font(self, name: str) -> None:
        """Read the art file that `text` draws with. The console does this once, at boot."""

    def free_font(self) -> None:
        """Take the font off the heap. The next `text` reads it again."""

    def load_sheet(self, name: str) -> Sheet: ...

    def clear(self, colour: int) -> None:
        """Fill the panel. This ends what `show` began, and every grid."""

    def box(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        """Fill a rectangle, without allocating. On a one-bit panel the colour -1 inverts it."""

    def text(self, text: str, x: int, y: int, colour: int, background: int) -> None:
        """Draw one line of printable ASCII over a place that is already filled with `background`.

        A one-bit panel adds the letters to what is there. This allocates.
        """

    def image(self, name: str, y: int) -> None:
        """Draw the picture in an art file, centred from side to side. This allocates."""

    def tile(self, sheet: Sheet, tile: int, x: int, y: int) -> None:
        """Draw one tile of any size in place of what was there, without allocating."""

    def grid(self, sheet: Sheet, x: int, y: int, columns: int, rows: int) -> Grid: ...

    def flush(self) -> bool:
        """Send about a millisecond's worth of what was drawn. False if nothing was waiting."""

    def show(self, group: Group) -> None:
        """Let displayio draw a group over the whole panel, or what has changed in it."""

    def set_brightness(self, percent: int) -> None: ...

    def sleep(self) -> None: ...

    def wake(self) -> None: ...
