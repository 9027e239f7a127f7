"""Grids against a naive painter: partial updates must add up to a full redraw."""

from random import Random

import pytest
from PIL import Image

from support.pictures.panels import COLOUR, MONO, Rig


@pytest.fixture(params=[*MONO[:4], "i2c90", *COLOUR])
def rig(request, tmp_path):
    return Rig(request.param, tmp_path)


def sheet_of(rig, random, size, count=20):
    pictures = {number: rig.noise(random, size) for number in range(count)}
    if rig.mono:
        pictures[0] = Image.new("RGB", size)
    return pictures, rig.panel.load_sheet(rig.write("SHEETS", pictures))


def settle(grid):
    calls = 0
    while grid.pending:
        grid.paint()
        calls += 1
    return calls


@pytest.mark.parametrize(
    ("size", "place"),
    [
        ((6, 6), (2, 0, 10, 21)),
        ((10, 10), (2, 6, 6, 12)),
        ((8, 8), (76, 18, 6, 12)),
        ((6, 8), (68, 0, 10, 16)),
        ((8, 12), (64, 58, 8, 1)),
        ((12, 12), (6, 6, 9, 9)),
        ((6, 6), (122, 2, 1, 1)),
    ],
)
def test_a_grid_draws_what_a_naive_painter_would_and_nothing_around_it(rig, size, place):
    random = Random(1)
    left, top, columns, rows = place
    rig.expected = rig.noise(random, (rig.size, rig.size))
    rig.panel.image(rig.write("IMAGES", rig.expected), 0)
    pictures, sheet = sheet_of(rig, random, size)
    grid = rig.panel.grid(sheet, *place)
    cells = [(x, y) for x in range(columns) for y in range(rows)]
    settled, overlay = dict.fromkeys(cells, 0), {}

    def index(cell):
        return grid.origin + cell[0] * grid.right + cell[1] * grid.down

    def check():
        for (x, y), number in (settled | overlay).items():
            rig.expected.paste(pictures[number], (left + x * size[0], top + y * size[1]))
        rig.check()

    while grid.pending:
        grid.paint()
    check()
    for changes in [0, 1, 2, 5, 300, 0, 1, 3, 30, 0]:
        for _ in range(changes):
            cell = random.choice(cells)
            settled[cell] = random.choice([0, random.randrange(20)])
            grid.put(index(cell), sheet.tile_ids[settled[cell]])
        for _ in range(random.randint(1, 3)):
            count, overlay = random.choice([0, 4, 8]), {}
            grid.landing_at, grid.piece_at = random.randrange(99), random.randrange(99)
            for i in range(count):
                cell = random.choice(cells)
                overlay[cell] = random.randrange(20)
                anchor = grid.landing_at if i < count // 2 else grid.piece_at
                grid.overlay_offsets[i] = index(cell) - anchor
                grid.overlay_tiles[i] = sheet.tile_ids[overlay[cell]]
            random.choice([grid.set_overlay, grid.draw_overlay_now, grid.draw_overlay_now])(count)
            if random.random() < 0.5:
                grid.paint()
        settle(grid)
        check()
        assert [grid.background[index(c)] for c in cells] == [
            sheet.tile_ids[settled[c]] for c in cells
        ]


def test_the_overlay_goes_ahead_of_changes_that_wait_and_they_go_a_little_at_a_time(rig):
    pictures, sheet = sheet_of(rig, Random(2), (6, 6))
    grid = rig.panel.grid(sheet, 2, 2, 10, 20)
    rig.image()
    for at in range(200):
        grid.put(at, 1)
    grid.piece_at = grid.origin
    grid.overlay_tiles[0] = 2
    sent = rig.bus.sent
    grid.draw_overlay_now(1)
    assert rig.bus.sent - sent <= 36
    assert rig.image().crop((2, 2, 8, 8)) == pictures[2]
    assert settle(grid) >= 8


def test_a_tile_that_is_already_there_is_not_sent(rig):
    _, sheet = sheet_of(rig, Random(3), (6, 6))
    grid = rig.panel.grid(sheet, 2, 2, 10, 20)
    grid.put(7, 1)
    settle(grid)
    grid.put(7, 1)
    assert not grid.pending


def test_grids_may_touch(rig):
    random = Random(4)
    pictures, sheet = sheet_of(rig, random, (6, 6))
    grids = {(x, y): rig.panel.grid(sheet, x, y, 1, 1) for x in (4, 10) for y in (4, 10)}
    for number, (place, grid) in enumerate(grids.items(), 1):
        grid.put(0, number)
        settle(grid)
        rig.expected.paste(pictures[number], place)
    rig.check()


def test_a_grid_off_the_panel_is_refused(rig):
    _, sheet = sheet_of(rig, Random(5), (6, 6))
    with pytest.raises(ValueError, match="must lie on the panel"):
        rig.panel.grid(sheet, rig.size - 10, 0, 2, 2)
