"""What the play screen of Squares shows. `pixels.cells` has the key to the pictures."""

from itertools import combinations, groupby

import pytest

from engine.squares.pieces import BLOCK_Y
from support import player
from support.pictures import pixels
from support.saving import DAILY, ENDLESS
from support.staging import PAINT_MS, PANELS, piece, playing, stack

ENTRIES = {
    "I": ["...@@@@..."],
    "J": ["....@@@...", "......@..."],
    "L": ["....@@@...", "....@....."],
    "O": ["....@@....", "....@@...."],
    "S": [".....@@...", "....@@...."],
    "T": [".....@....", "....@@@..."],
    "Z": ["....@@....", ".....@@..."],
}

panels = pytest.mark.parametrize("device", PANELS)


@pytest.mark.parametrize("letter", ENTRIES)
def test_a_piece_is_whole_as_it_enters_with_its_landing_and_previews(letter):
    h = playing(ENDLESS, queue=letter * 4)
    shape = ENTRIES[letter]
    landing = [row.replace("@", ":") for row in shape]
    assert pixels.well(h) == shape + ["." * 10] * (21 - 2 * len(shape)) + landing
    assert pixels.queue_and_hold(h) == (letter * 3, "")


def lowered(cells, top):
    """The cells, moved down as far as it takes for none to be above `top`."""
    drop = max(0, max(y for _, y in cells) - top)
    return {(x, y - drop) for x, y in cells}


@pytest.mark.parametrize(("device", "top"), [(PANELS[0], 20), (PANELS[1], 20), (PANELS[2], 22)])
def test_a_piece_is_followed_from_the_entry_rows_into_the_well(device, top):
    h = playing(ENDLESS, queue="J", device=device)
    for key in ["up", "left", "up", "down", "up", "right", "down", "back", "down"]:
        h.tap(key)
        assert pixels.where(h, "@?") == lowered(piece(h), top)


@panels
@pytest.mark.parametrize("height", [0, 17, 18, 20])
def test_all_four_blocks_show_in_every_pose_however_high_the_stack(device, height):
    h = playing(ENDLESS, ".########. " * height, device=device)
    game = h.console.run.game
    game.GROUND_LIMIT = 10**8
    for pose in range(1, 20):
        game.pose = pose
        game.restart_piece()
        while game.pose != pose:
            player.tap(h, "up")
        h.wait(30)
        shown = pixels.cells(h)
        falling = {at for at, sign in shown.items() if sign == "@"}
        assert falling == lowered(piece(h), max(y for _, y in falling))
        assert min(y for _, y in falling) >= game.landing + BLOCK_Y[4 * pose]
        stack = {(x, y) for x in range(1, 9) for y in range(3, height)}
        assert {at for at, sign in shown.items() if sign == "#" and at[1] >= 3} == stack


def test_a_scrolled_well_comes_back_for_a_landing_on_the_floor():
    h = playing(ENDLESS, ".########. " * 20, "I")
    assert min(y for _, y in pixels.cells(h)) == 3
    assert not pixels.dots(h)[126:, 4:64].any()
    h.tap("up", "left", "left", "left", "left")
    h.wait(PAINT_MS)
    assert pixels.where(h, ":") == {(0, y) for y in range(4)}
    assert len(pixels.where(h, "@")) == 4
    assert pixels.dots(h)[126, 4:64].all()


@panels
def test_an_outline_shows_in_empty_cells_until_it_is_removed(device):
    h = playing(ENDLESS, "#.........", "O", device)
    well, flat_i = h.console.screen.seats[0].view.well, 1
    for place, cells in [
        ((flat_i, 0, -1), {(1, 0), (2, 0), (3, 0)}),
        ((flat_i + 1, -1, 1), {(0, 1), (0, 2), (0, 3), (0, 4)}),
        ((flat_i, 3, -1), {(3, 0), (4, 0), (5, 0), (6, 0)}),  # It lies over the landing.
        ((0, 0, 0), set()),
    ]:
        well.set_outline(*place)
        h.wait(20)
        assert pixels.where(h, "o?") == cells


def test_every_whole_piece_has_its_own_outline():
    well = ["eeeffg....", "edffgg....", "ddccg.hh..", "dbbcc.hh..", "bbaaaa...."]
    cells = pixels.cell_pixels(playing(ENDLESS, " ".join(well)))
    owner = {(x, y): c for y, row in enumerate(reversed(well)) for x, c in enumerate(row)}
    for (x, y), name in owner.items():
        if name != ".":
            block = cells[x, y] > 0
            assert block[:, 5].any() == (owner.get((x + 1, y)) == name)
            assert block[5, :].any() == (owner.get((x, y - 1)) == name)
            assert block[:5, :5].mean() > 0.9, "a dark block would be taken for a hole"


@panels
def test_whole_loose_silver_and_gold_are_plainly_different(device):
    well = """
        aabb.eeee.
        aabb.ffff.
        ccdd.gghh.
        ccdd#gghh."""
    h = playing(ENDLESS, "ii........ ii........" + well, device=device)
    assert pixels.well(h, without="@:") == ["ww........"] * 2 + ["gggg.ssss."] * 3 + ["gggg#ssss."]
    cells = pixels.cell_pixels(h)
    blocks = [cells[at] for at in [(1, 4), (1, 0), (6, 0), (4, 0)]]
    for one, other in combinations(blocks, 2):
        assert (one != other).sum() >= 6
    assert pixels.figure(h, "DUE") == 2500 + 1250


@panels
def test_the_queue_moves_up_and_the_hold_is_faint_until_it_can_be_used(device):
    h = playing(ENDLESS, queue="TIJL", device=device)
    assert pixels.queue_and_hold(h) == ("IJL", "")
    h.tap("hold")
    h.wait(PAINT_MS)
    queue, held = pixels.queue_and_hold(h)
    assert (queue[:2], held, pixels.well(h)[0]) == ("JL", "t", *ENTRIES["I"])
    h.tap("hold", "drop")
    h.wait(PAINT_MS)
    assert (pixels.queue_and_hold(h)[1], pixels.well(h)[:2]) == ("T", ENTRIES["J"])
    h.tap("hold")
    h.wait(PAINT_MS)
    assert (pixels.queue_and_hold(h)[1], pixels.well(h)[:2]) == ("j", ENTRIES["T"])


def test_a_clear_changes_score_due_rows_level_and_pieces_left():
    well = "aabb...... aabb...... ccdd...... ccdd....##"
    h = playing(DAILY, well, "I", rows=9, pieces=500, score=9_876_000)

    def figures():
        return [pixels.figure(h, name) for name in ("DUE", "ROWS", "LEVEL", "LEFT")]

    assert (pixels.large(h), figures()) == ([9_876_000], [2500, 9, 1, 508])
    h.tap("right", "drop")
    h.wait(200 + PAINT_MS)
    assert (pixels.large(h), figures()) == ([9_876_725], [1875, 10, 2, 507])
    assert pixels.captions(h) == ["+725"]
    h.wait(900)
    assert pixels.well(h, without="@:") == ["gggg......"] * 3


@pytest.mark.parametrize(
    ("square", "captions", "ending"),
    [
        ("..aa ..aa bbbb cccc", ["SILVER 4X4", "1250"], "MIX I2-O2"),
        (
            "..aabbcc ..aabbcc ddeeffgg ddeeffgg hhiijjkk hhiijjkk llmmnnoo llmmnnoo",
            ["GOLD 8X8", "20000"],
            "MIX O16",
        ),
        (
            "..aabbbb ..aacccc dddeffff deeegggg hiiijjjj hhhikkkk llllmmmm nnnnoooo",
            ["SILVER 8X8", "10000"],
            "ROWS 0",
        ),
    ],
)
def test_a_square_is_announced_with_its_mix_if_that_fits_on_a_line(square, captions, ending):
    h = playing(ENDLESS, " ".join(row.ljust(10, ".") for row in square.split()), "O")
    h.tap(*["left"] * 4, "drop")
    h.wait(400)
    assert (pixels.captions(h), pixels.side(h).endswith(ending)) == (captions, True)


@pytest.mark.parametrize(("left", "hold", "shown"), [(4, [], 3), (2, [], 2), (2, ["hold"], 1)])
def test_next_shows_only_pieces_that_can_still_be_played(left, hold, shown):
    h = playing(DAILY, pieces=1008 - left)
    h.tap(*hold)
    h.wait(PAINT_MS)
    assert len(pixels.queue_and_hold(h)[0]) == shown


def test_an_avalanche_is_seen_to_fall_and_ends_as_the_engine_has_it():
    well = """
        #.........
        ..........
        ..........
        ..........
        ..........
        ..........
        ...#......
        ##..######
        #..#######"""
    h = playing(ENDLESS, well, "S")
    game = h.console.run.game
    game.x, game.y, game.landing = 1, -1, -1  # Where only a spin could take it.
    h.press("drop")
    heights = []
    for _ in range(60):
        h.wait(4)
        heights += sorted(y for x, y in pixels.where(h, "#%") if x == 0)[-1:]
    assert [y for y, _ in groupby(heights)] == [8, 7, 6, 5, 4, 3, 2]
    h.wait(1100)
    assert pixels.well(h, without="@:") == stack(h) == ["#..#......"]


def test_the_piece_that_ends_the_run_stays_where_it_stuck_out():
    h = playing(ENDLESS, "....#..... " * 19, "O")
    h.tap("drop")
    assert pixels.where(h, "@") == {(4, 19), (5, 19), (4, 20), (5, 20)}
