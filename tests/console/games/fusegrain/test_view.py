"""What Fusegrain's play screen shows. `pixels.cells` has the key to the pictures."""

from itertools import combinations, groupby

import numpy as np
import pytest

from console.games.fusegrain import pictures
from support import menus, player
from support.pictures import pixels
from support.saving import DAILY_PAIRS, FUSEGRAIN
from support.staging import IMPACT_MS, PAINT_MS, PANELS, playing

CHAIN = "2..... 1..... 12.... 12...."

panels = pytest.mark.parametrize("device", PANELS)


@panels
def test_the_well_fills_the_height_with_its_entrance_pair_and_landing(device):
    h = playing(FUSEGRAIN, "...3.. ...2.. 1.312.", "21 32", device)
    assert pixels.well(h, without="") == [
        "..b1..",
        *["......"] * 7,
        "..::..",
        "...3..",
        "...2..",
        "1.312.",
    ]
    assert pixels.next_pair(h) == "32"
    h.tap("down")
    assert pixels.well(h, without="")[:2] == ["..vv..", "..b1.."]


def patches(mask):
    """The sizes of the areas of a mask whose pixels touch side to side."""
    left, sizes = set(map(tuple, np.argwhere(mask))), []
    while left:
        area = [left.pop()]
        for y, x in area:
            near = left & {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)}
            left -= near
            area += near
        sizes.append(len(area))
    return sizes


@pytest.mark.parametrize("device", PANELS[1:])
def test_in_colour_the_families_have_one_two_and_three_ivory_marks(device):
    cells = pixels.cell_pixels(playing(FUSEGRAIN, "123...", device=device))
    ivory = 0xFFDC
    assert [len(patches(cells[x, 0] == ivory)) for x in range(3)] == [1, 2, 3]


def test_in_one_bit_the_families_have_their_marks_and_three_tones():
    cells = pixels.cell_pixels(playing(FUSEGRAIN, "123..."))
    solid, chequered, hollow = (cells[x, 0][:9, :9] > 0 for x in range(3))
    marks = ~solid[2:7, 2:7], chequered[3:6, 2:7], hollow[2:7, 2:7]
    assert [len(patches(mask)) for mask in marks] == [1, 2, 3]
    assert solid.mean() - 0.18 > chequered.mean() > hollow.mean() + 0.18


@panels
def test_neighbours_of_a_family_join_and_no_others_do(device):
    h = playing(FUSEGRAIN, "3..... 31...2 11..33", "22", device)
    h.tap("right", "drop")
    h.wait(IMPACT_MS)
    rows = pixels.well(h, without="v:abc")
    signs = {(x, y): sign for y, row in enumerate(rows[:-5:-1]) for x, sign in enumerate(row)}
    cells = pixels.cell_pixels(h)
    gap = pixels.sheet("fusegrain/data/tiles", pixels.style(h))[pictures.EMPTY][0, 0]
    for (x, y), sign in signs.items():
        if sign != ".":
            joins = [signs.get(at) == sign for at in ((x + 1, y), (x, y - 1))]
            assert [(cells[x, y][:, -1] != gap).any(), (cells[x, y][-1] != gap).any()] == joins


@panels
def test_the_pair_is_linked_and_its_landing_shows_the_families(device):
    h = playing(FUSEGRAIN, queue="12", device=device)
    tiles = pixels.sheet("fusegrain/data/tiles", pixels.style(h))
    gap, middle = tiles[pictures.EMPTY][0, 0], len(tiles[0]) // 2 - 1
    cells = pixels.cell_pixels(h)
    assert cells[2, 11][middle, -1] != gap == cells[3, 11][middle, -1]
    assert (cells[2, 0] == tiles[pictures.LANDING + 1]).all()
    assert (cells[3, 0] == tiles[pictures.LANDING + 2]).all()
    for one, other in combinations((1, 2, 3), 2):
        assert (tiles[pictures.LANDING + one] != tiles[pictures.LANDING + other]).sum() >= 6


def test_a_daily_counts_down_its_pairs():
    h = playing(DAILY_PAIRS, pieces=50)
    assert pixels.figure(h, "LEFT") == 10
    h.tap("drop")
    h.wait(PAINT_MS)
    assert pixels.figure(h, "LEFT") == 9
    assert "LEFT" not in pixels.side(playing(FUSEGRAIN))


def test_next_shows_no_pair_after_a_dailys_last():
    h = playing(DAILY_PAIRS, pieces=58)
    assert pixels.next_pair(h)
    h.tap("drop")
    h.wait(PAINT_MS)
    assert (pixels.figure(h, "LEFT"), pixels.next_pair(h)) == (1, "")


def test_the_mark_stays_on_the_pivot_as_the_pair_turns():
    h = playing(FUSEGRAIN, queue="31")
    h.tap("down")
    for satellite in [(2, 9), (1, 10), (2, 11), (3, 10)]:
        h.tap("up")
        assert (pixels.where(h, "abc"), pixels.where(h, "c")) == ({(2, 10)}, {(2, 10)})
        assert pixels.where(h, "123") == {satellite}


def test_the_landing_is_rigid_and_the_tiles_split_after_it():
    h = playing(FUSEGRAIN, "...3.. ...2..", "12 33")
    assert pixels.where(h, ":") == {(2, 2), (3, 2)}
    h.tap("drop")
    h.wait(IMPACT_MS)
    assert pixels.well(h, without="v:")[-3:] == ["...2..", "...3..", "..12.."]
    assert pixels.well(h)[0] == "..c3.."


def test_next_is_the_pair_that_comes():
    h = playing(FUSEGRAIN)
    for _ in range(8):
        pivot, satellite = pixels.next_pair(h)
        player.play(h, 1)
        player.await_piece(h)
        h.wait(PAINT_MS)
        assert pixels.well(h)[0] == f"..{'abc'[int(pivot) - 1]}{satellite}.."


def bars(h):
    """How many bars of the pace stand higher than its base line."""
    return sum(lit for lit, _ in groupby(pixels.dots(h)[80, 96:] > 0))


@pytest.mark.parametrize(("pairs", "pace"), [(10, 1), (11, 2), (59, 6), (99, 6)])
def test_the_pace_is_shown(pairs, pace):
    h = playing(FUSEGRAIN, pieces=pairs)
    h.tap("drop")
    h.wait(PAINT_MS)
    assert bars(h) == pace


@panels
def test_a_chain_is_shown_pass_by_pass(device):
    h = playing(FUSEGRAIN, CHAIN, "21", device)
    h.tap("up", "left")
    h.press("drop")
    seen = []
    for _ in range(2):
        h.wait(55)
        groups = pixels.where(h, "AB")
        h.wait(225)
        seen.append((groups, pixels.large(h)))
    assert seen == [
        ({(0, 0), (0, 1), (0, 2), (1, 2)}, [1, 40]),
        ({(0, 0), (1, 0), (1, 1), (1, 2)}, [2, 120]),
    ]
    h.wait(600)
    assert pixels.well(h)[1:] == ["......"] * 10 + ["..::.."]


def test_a_score_of_seven_digits_fits():
    h = playing(FUSEGRAIN, "111...", "12", score=9_876_500, best_chain=12)
    h.tap("right", "drop")
    h.wait(PAINT_MS)
    assert pixels.large(h) == [12, 9_876_540]
    h.tap("pause")
    assert "9,876,540" in menus.text(h)
    menus.bank(h)
    assert "9,876,540" in menus.large(h)
