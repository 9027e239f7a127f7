"""Turns pictures into the art files that hw/panels reads.

Numbers are little-endian, but an RGB565 pixel has its high byte first. Every file begins:

    2 bytes   "PR" (raw) or "PP" (packed)
    1, 1      the width and the height of a tile
    2         the count of tiles, or of a colour image's bands
    2         the count of picture numbers
    4         the length of the whole file
    1 each    the tile of each picture number

What follows depends on the kind of file.

One-bit sheet (raw). Tiles are turned as the controller sees them. A strip has one byte
for each column of each tile: what a page shows of that column, with bit 0 its first line. There
is a strip from each even line of a tile, which starts again at its top below its last line.

One-bit art that no grid shows (packed): a font, an image, or tiles of more than 12 pixels. It has
only the strips from lines 0, 8, 16 and so on, and is dark below its last line.

Colour sheet (raw). Each tile is cut into bands of whole rows, and a byte says of how many. Then
comes where each band of each tile begins, as a 16-bit count of pixels from the first band, and then
the pixels. Bands overlap where their pixels allow.

Colour sheet (packed). This is for big sheets of lettering, which would crowd a small drive. First
come the 16-bit offsets in the file of each tile and of the end. A tile is eight colours, of which
the first fills it, and then a byte for each other pixel: how far it is from the pixel before
(five bits), and its colour (the low three). A zero byte ends the tile.

Colour font (packed). Offsets as above. A letter is up to four lists of pixel indexes, with 255
between them: the pixels that it covers wholly, by three quarters, by half and by a quarter.

Colour image (packed). The 16-bit length of each band, and then the bands. A band is whole rows
of pixels, compressed with zlib.
"""

import struct
import zlib
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import accumulate

import numpy as np
from PIL import Image

Pictures = Mapping[int, Image.Image]

_HEADER = struct.Struct("<2sBBHHI")
_RAW, _PACKED = b"PR", b"PP"
_MOST_TILES = 255
_PACK_ABOVE = 6_000  # Bytes.
_HALVE_ABOVE = 30_000  # Bytes. Half as tall a band saves room, but costs one more read.
_BAND_BYTES = 2400
_SHADES = 4


def mono_sheet(pictures: Pictures, rotation: int, for_grids: bool = True) -> bytes:
    tiles, tile_ids = _distinct(pictures, "1")
    if tiles[0].getbbox():
        raise ValueError("picture 0 of a one-bit sheet must be dark")
    if for_grids and max(tiles[0].size) <= 12:
        return _file(_RAW, tiles[0], len(tiles), tile_ids, _strips(tiles, rotation, True))
    return _file(_PACKED, tiles[0], len(tiles), tile_ids, _strips(tiles, rotation, False))


def mono_font(masks: Pictures, rotation: int) -> bytes:
    return mono_sheet(masks, rotation, for_grids=False)


def mono_image(picture: Image.Image, rotation: int) -> bytes:
    return _file(_PACKED, picture, 1, b"", _strips([picture.convert("1")], rotation, False))


def colour_sheet(pictures: Pictures) -> bytes:
    tiles, tile_ids = _distinct(pictures, "RGB")
    pixels = [_rgb565(tile) for tile in tiles]
    # Square tiles are a well's cells, which must be quick to draw.
    if (
        tiles[0].width != tiles[0].height
        and sum(tile.nbytes for tile in pixels) > _PACK_ABOVE
        and all(len(np.unique(tile)) <= 8 for tile in pixels)
    ):
        return _records(tiles[0], tile_ids, [_pack(tile.ravel().tolist()) for tile in pixels])
    height = tiles[0].height
    rows = height if height <= 12 else 6
    if sum(tile.nbytes for tile in pixels) > _HALVE_ABOVE:
        rows = (rows + 1) // 2
    bands = [tile[y : y + rows].tobytes() for tile in pixels for y in range(0, height, rows)]
    body = _overlapped(bands)
    if len(body) // 2 > 0xFFFF:
        raise ValueError("a colour sheet may have only 128 KB of pixels")
    table = struct.pack(f"<{len(bands)}H", *(_find_pixels(body, band) for band in bands))
    return _file(_RAW, tiles[0], len(tiles), tile_ids, bytes([rows]) + table + body)


def colour_font(masks: Pictures) -> bytes:
    tiles, tile_ids = _distinct(masks, "L")
    letters = []
    for tile in tiles:
        shades = (np.asarray(tile, int).ravel() * _SHADES + 127) // 255
        lists = [bytes(np.flatnonzero(shades == s).tolist()) for s in range(_SHADES, 0, -1)]
        letters.append(b"\xff".join(lists).rstrip(b"\xff"))
    return _records(tiles[0], tile_ids, letters)


def colour_image(picture: Image.Image) -> bytes:
    pixels = _rgb565(picture.convert("RGB"))
    rows = _BAND_BYTES // (2 * picture.width)
    bands = [zlib.compress(pixels[y : y + rows].tobytes(), 9) for y in range(0, len(pixels), rows)]
    lengths = struct.pack(f"<{len(bands)}H", *map(len, bands))
    return _file(_PACKED, picture, len(bands), b"", lengths + b"".join(bands))


def same_colour_image(first: bytes, second: bytes) -> bool:
    """Whether two files hold the same image. Builds of zlib differ in the bytes that they write."""

    def contents(data: bytes) -> tuple[bytes, bool, list[bytes]]:
        _, _, _, count, _, length = _HEADER.unpack_from(data)
        lengths = struct.unpack_from(f"<{count}H", data, _HEADER.size)
        starts = accumulate(lengths, initial=_HEADER.size + 2 * count)
        bands = [zlib.decompress(data[at : at + n]) for at, n in zip(starts, lengths, strict=False)]
        return data[:8], length == len(data), bands

    try:
        return contents(first) == contents(second)
    except (struct.error, zlib.error):
        return False


def _file(kind: bytes, tile: Image.Image, count: int, tile_ids: bytes, body: bytes) -> bytes:
    length = _HEADER.size + len(tile_ids) + len(body)
    return _HEADER.pack(kind, *tile.size, count, len(tile_ids), length) + tile_ids + body


def _records(tile: Image.Image, tile_ids: bytes, records: Sequence[bytes]) -> bytes:
    first = _HEADER.size + len(tile_ids) + 2 * (len(records) + 1)
    offsets = struct.pack(f"<{len(records) + 1}H", *accumulate(map(len, records), initial=first))
    return _file(_PACKED, tile, len(records), tile_ids, offsets + b"".join(records))


def _distinct(pictures: Pictures, mode: str) -> tuple[list[Image.Image], bytes]:
    """The different pictures, and the place among them of each picture number."""
    if 0 not in pictures:
        raise ValueError("a sheet needs picture 0, the empty cell")
    tiles: list[Image.Image] = []
    places: dict[bytes, int] = {}
    tile_ids = bytearray(max(pictures) + 1)
    for number in sorted(pictures):
        picture = pictures[number].convert(mode)
        if picture.size != pictures[0].size:
            raise ValueError(f"picture {number} is not of the same size as picture 0")
        place = places.setdefault(picture.tobytes(), len(tiles))
        if place == _MOST_TILES:
            raise ValueError(f"a sheet may have only {_MOST_TILES} different pictures")
        if place == len(tiles):
            tiles.append(picture)
        tile_ids[number] = place
    return tiles, bytes(tile_ids)


def _strips(tiles: Sequence[Image.Image], rotation: int, for_grids: bool) -> bytes:
    if tiles[0].width % 2 or tiles[0].height % 2:
        raise ValueError("one-bit art must have an even width and height")
    lines = np.hstack([np.rot90(np.asarray(tile), -rotation // 90) for tile in tiles])
    padded = np.pad(lines, ((0, 8), (0, 0)), "wrap" if for_grids else "constant")
    return b"".join(
        np.packbits(padded[line : line + 8], axis=0, bitorder="little").tobytes()
        for line in range(0, len(lines), 2 if for_grids else 8)
    )


def _rgb565(picture: Image.Image) -> np.ndarray:
    red, green, blue = np.asarray(picture, np.uint16).transpose(2, 0, 1)
    pixels: np.ndarray = (red >> 3 << 11 | green >> 2 << 5 | blue >> 3).astype(">u2")
    return pixels


def _overlapped(bands: Sequence[bytes]) -> bytes:
    """Few pixels that hold every band. The longest overlaps of an end with a start are joined."""
    chains = list(dict.fromkeys(bands))
    for shared in range(max(map(len, bands)) - 2, 0, -2):
        by_start: dict[bytes, list[int]] = defaultdict(list)
        for i, chain in enumerate(chains):
            by_start[chain[:shared]].append(i)
        for i in range(len(chains)):
            while len(chains[i]) >= shared:
                j = next((j for j in by_start[chains[i][-shared:]] if j != i and chains[j]), None)
                if j is None:
                    break
                chains[i], chains[j] = chains[i] + chains[j][shared:], b""
        chains = [chain for chain in chains if chain]
    return b"".join(chains)


def _find_pixels(body: bytes, band: bytes) -> int:
    at = body.index(band)
    while at % 2:
        at = body.index(band, at + 1)
    return at // 2


def _pack(pixels: list[int]) -> bytes:
    palette = [colour for colour, _ in Counter(pixels).most_common()]
    codes = bytearray()
    last = 0
    for at, colour in enumerate(pixels):
        if colour != palette[0]:
            while at - last > 31:
                codes.append(31 << 3)
                last += 31
            codes.append((at - last) << 3 | palette.index(colour))
            last = at
    return struct.pack(">8H", *palette, *[0] * (8 - len(palette))) + codes + b"\0"
