"""The catalog as a player meets it: buttons in, pixels out."""

import random

import numpy as np
import pytest
from pocketwell.content.catalog.files import FOLDER

from console.games.squares.catalog import large_pieces
from console.games.squares.catalog.reader import ALL, BY_VALUE, SIZES, Catalog
from support.menus import choose, lines, text
from support.navigation.catalog import at_sizes, cells_of, entry_of, open_mix, open_size
from support.pictures import pixels
from support.saving import ENDLESS
from support.staging import PANELS, playing, skip

LONGEST = "I2-J1-L1-O1-S1-T2-Z1"
FACES = {
    large_pieces.SETTLED_COLOURS[2]: "w",
    large_pieces.FALLING_COLOURS[2]: "@",
    large_pieces.SILVER_COLOURS[2]: "s",
    large_pieces.GOLD_COLOURS[2]: "g",
}


def picture(h, size):
    """The cells of the enlarged example on a small colour panel, by the colour in their middle."""
    cell, dots, found = 68 // size, pixels.dots(h), {}
    for x, y in np.ndindex(size, size):
        if sign := FACES.get(dots[98 - cell * y - cell // 2, 4 + cell * x + cell // 2]):
            found.setdefault(sign, set()).add((x, y))
    return found


def large_number(h):
    """The large digits on an 8x8's page, on the one-bit panel."""
    dots, glyphs = pixels.dots(h)[32:52], pixels.sheet("data/large", "mono")
    signs = {glyphs[code].tobytes(): chr(code) for code in b"0123456789,"}
    return max(
        ("".join(signs.get(dots[:, x : x + 12].tobytes(), "") for x in range(left, 117, 12))
         for left in range(12)),
        key=len,
    )  # fmt: skip


def table(h):
    return lines(h)[2:-2]


def test_the_sizes_say_how_many_mixes_their_files_hold():
    shown = lines(at_sizes())
    for size in SIZES:
        with Catalog(size, str(FOLDER)) as catalog:
            assert shown[shown.index(f"{size}x{size}") + 1] == f"{catalog.count():,} mixes"


def test_the_pages_of_the_table_hold_every_mix_with_its_value():
    h = open_size(at_sizes(), 4)
    assert lines(h)[:2] == ["All 4x4 1/4", "I J L O S T Z Pays"]
    assert lines(h)[-2:] == ["< > Page DROP Open", "HOLD Dial PAUSE Sort"]
    rows = []
    for _ in range(4):
        rows += [[cell for cell in row.split() if cell != "."] for row in table(h)]
        h.tap("right")
    with Catalog(4, str(FOLDER)) as catalog:
        assert rows == [
            [*(str(count) for count in entry.counts if count), str(entry.appraise().value)]
            for entry in catalog.page(0, 24)
        ]
    assert lines(h)[0] == "All 4x4 1/4"


def test_the_cursor_goes_round_the_ends_and_opens_its_own_row():
    h = open_size(at_sizes(), 4)
    h.tap("up")
    assert lines(h)[0] == "All 4x4 4/4"
    h.tap("drop")
    assert lines(h)[1] == "I4"
    h.tap("down", "down", "back")
    assert lines(h)[0] == "All 4x4 1/4"
    assert pixels.dots(h)[40:52, :4].any()
    assert not pixels.dots(h)[28:40, :4].any()


def test_the_filter_goes_through_gold_silver_and_all():
    h = open_size(at_sizes(), 6)
    h.tap("pause", "pause")
    assert lines(h)[0] == "Gold 6x6 1/1"
    assert table(h) == [". . . 9 . . . 6000"]
    h.tap("drop", "down")
    assert lines(h)[:2] == ["Gold 6x6 6,000", "O9"]
    h.tap("back", "pause")
    assert lines(h)[0].startswith("Silver 6x6")
    assert not any(" 9 " in row for row in table(h))
    h.tap("pause")
    assert lines(h)[0].startswith("All 6x6")


@pytest.mark.parametrize("size", [4, 6])
def test_sorting_by_value_starts_at_the_best_and_holds_on_every_screen(size):
    h = open_size(at_sizes(), size)
    h.tap("down", "pause")
    assert lines(h)[0].startswith(f"Best {size}x{size} 1/")
    rows = table(h)
    h.tap("right")
    values = [int(row.split()[-1]) for row in rows + table(h)]
    with Catalog(size, str(FOLDER)) as catalog:
        every = [entry.appraise().value for entry in catalog.page(0, catalog.count())]
        eighth = catalog.page(7, 1, BY_VALUE)[0]
    assert values == sorted(every, reverse=True)[:12]
    h.tap("drop", "down")
    assert lines(h)[1] == eighth.name


@pytest.mark.parametrize("device", PANELS)
def test_the_8x8_table_shows_its_counts(device):
    h = open_size(at_sizes(device=device), 8)
    h.tap("pause")
    assert [" ".join(row.replace(".", " . ").split()) for row in table(h)] == [
        ". . . . . 16 . 84",
        ". . . 16 . . . 1",
        ". . 16 . . . . 250",
        ". 16 . . . . . 250",
        "16 . . . . . . 100",
        "84 tilings",
    ]
    h = open_mix(at_sizes(device=device), "I3-J4-L3-O2-S1-T2-Z1")
    h.tap("back", "back")
    assert "3 4 3 2 1 2 1 23M" in table(h)
    assert table(h)[-1] == "23,033,164 tilings"


def test_a_held_key_crosses_the_whole_8x8_table_in_seconds_and_stops_at_its_end():
    h = open_size(at_sizes(), 8)
    h.press("right")
    skip(h, 9000, frame_ms=500)
    h.release("right")
    h.wait(20)
    assert lines(h)[0] == "All 8x8 6087/6087"
    assert len(table(h)[:-1]) == 30434 % 5


@pytest.mark.parametrize("name", ["T4", "I4", "O9", LONGEST, "I16", "I1-J1-L1-O1-S1-T10-Z1"])
def test_the_dial_reaches_a_mix_and_back_retraces_the_way(name):
    h = open_mix(at_sizes(), name)
    entry = entry_of(name)
    value = f"{entry.appraise().value:,}"
    metal = "Silver" if "-" in name else "Gold"
    assert lines(h)[:2] == [f"{metal} {entry.size}x{entry.size} {value}", name]
    h.tap("back")
    assert " ".join(map(str, entry.counts)) in lines(h)
    assert f"{value} pts" in lines(h)
    for screen in ("catalog-mixes", "catalog", "ready"):
        h.tap("back")
        assert h.screen == screen


@pytest.mark.parametrize(("size", "most"), [(4, "8"), (6, "1,440"), (8, "23,033,164")])
def test_the_largest_count_of_tilings_fits_the_dial_and_the_card(size, most):
    with Catalog(size, str(FOLDER)) as catalog:
        entries = map(catalog.entry, range(catalog.count(ALL)))
        entry = max(entries, key=lambda entry: entry.arrangements)
    h = open_mix(at_sizes(), entry.name)
    assert f"{most} tilings" in text(h) if size < 8 else large_number(h) == most
    h.tap("back")
    assert f" {most} tilings " in text(h)


def test_one_tiling_is_singular():
    h = open_mix(at_sizes(), "O4")
    assert "tiling" in lines(h)
    h.tap("back")
    assert "1 tiling" in lines(h)


def test_the_dial_shows_only_the_arrows_that_do_something():
    def arrows():
        dots = pixels.dots(h)
        return dots[38:46, :20].any(), dots[62:70, :20].any()

    h = open_size(at_sizes(), 4)
    h.tap("hold")
    assert arrows() == (True, False)
    h.tap("up")
    assert arrows() == (True, True)
    h.tap("up", "up", "up")
    assert arrows() == (False, True)
    assert "4 0 0 0 0 0 0" in lines(h)


def test_dialling_lifts_a_filter_that_would_hide_the_mix():
    h = open_size(at_sizes(), 6)
    h.tap("pause", "pause", "hold", "up", "back")
    assert lines(h)[0].startswith("All 6x6")


@pytest.mark.parametrize(("name", "metal"), [("T4", "g"), (LONGEST, "s")])
def test_an_example_steps_through_its_drops(name, metal):
    h = open_mix(at_sizes(device="thumby-color"), name)
    entry = entry_of(name)
    pieces = entry.example
    assert {str(entry.arrangements), "tilings", "< all >", "L Practice"} <= set(lines(h))
    assert picture(h, entry.size) == {metal: cells_of(*pieces)}
    for i, piece in enumerate(pieces):
        h.tap("right")
        settled = {"w": cells_of(*pieces[:i])} if i else {}
        assert picture(h, entry.size) == settled | {"@": cells_of(piece)}
        assert f"< {i + 1}/{len(pieces)} >" in lines(h)
    h.tap("right")
    assert picture(h, entry.size) == {metal: cells_of(*pieces)}
    h.tap("left")
    assert picture(h, entry.size)["@"] == cells_of(pieces[-1])


@pytest.mark.parametrize(
    ("name", "page"),
    [
        ("T4", "Gold 4x4|Base 1,000|1 kind: gold +1,500|Shape +1,000|no clean split"
               "|Value 3,500|Per row 875"),
        (LONGEST, "Silver 6x6|Base 2,500|7 kinds +3,000|Shape +2,500|each gap cuts 2+"
                  "|Value 8,000|Per row 1,333-1,334"),
        ("O9", "Gold 6x6|Base 2,500|1 kind: gold +3,500|Shape +0|splits into 1s or 2s"
               "|Value 6,000|Per row 1,000|Inner 4x4 +2,500"),
        ("T16", "Gold 8x8|Base 10,000|1 kind: gold +10,000|Shape +0|never counts at 8x8"
                "|Value 20,000|Per row 2,500"),
    ],
)  # fmt: skip
def test_the_value_page_names_each_part(name, page):
    h = open_mix(at_sizes(), name)
    h.tap("drop")
    assert lines(h) == page.split("|")
    h.tap("back")
    assert lines(h)[1] == name


def test_every_shape_bonus_has_its_reason_on_the_page():
    h = open_size(at_sizes(), 6)
    h.tap("drop")
    reasons = {}
    for _ in range(150):
        shape = h.console.screen.selection.entry().appraise().shape
        if shape not in reasons:
            h.tap("drop")
            assert lines(h)[3] == f"Shape +{shape:,}"
            reasons[shape] = lines(h)[4]
            h.tap("back")
        if len(reasons) == 5:
            break
        h.tap("down")
    assert reasons == {
        0: "splits into 1s or 2s",
        500: "3-4 pieces interlock",
        1000: "5-6 pieces interlock",
        1500: "no clean split",
        2500: "each gap cuts 2+",
    }


def test_an_8x8_gives_its_exact_count_and_no_promise_and_no_practice():
    h = open_mix(at_sizes(), "I3-J4-L3-O2-S1-T2-Z1")
    assert large_number(h) == "23,033,164"
    assert "tilings with no promise that each can be played" in text(h)
    h.tap("hold")
    assert h.screen == "catalog-count"


def test_it_opens_from_the_pause_menu_and_leaves_nothing_loaded():
    h = playing(ENDLESS)
    h.tap("pause")
    choose(h, "Catalog")
    open_mix(h, "T4").tap(*["back"] * 4)
    assert h.screen == "pause"
    assert not [name for name in h.modules if name.startswith("console.games.squares.catalog")]


@pytest.mark.parametrize("keys", [["left"], ["up"], ["drop", "up"], ["hold", *["up"] * 9]])
def test_damage_that_is_met_on_the_way_is_named(keys):
    data = bytearray((FOLDER / "6x6.bin").read_bytes())
    data[-5 - 4 * 12 - 2 * 1467] ^= 1  # In the last block, which the ranking follows.
    h = open_size(at_sizes(files={"/lib/console/games/squares/data/6x6.bin": bytes(data)}), 6)
    for key in keys:
        if h.screen != "notice":
            h.tap(key)
    assert "6x6.bin is damaged. To put it back, run pocketwell flash" in text(h)
    h.tap("drop", "up", "drop")
    assert lines(h)[0] == "All 4x4 1/4"


def test_a_damaged_ranking_is_named():
    data = bytearray((FOLDER / "6x6.bin").read_bytes())
    data[-4 * 12 - 2 * 1467] ^= 1  # Its first index.
    h = open_size(at_sizes(files={"/lib/console/games/squares/data/6x6.bin": bytes(data)}), 6)
    h.tap("pause")
    assert "6x6.bin is damaged." in text(h)


def test_a_file_that_is_no_catalog_is_named():
    h = open_size(at_sizes(files={"/lib/console/games/squares/data/8x8.bin": b""}), 8)
    assert "8x8.bin is damaged." in text(h)
    h.tap("back")
    assert h.screen == "catalog"


def test_any_keys_in_any_slow_pass_break_nothing():
    h = at_sizes()
    h.clock.frame_ms = 120
    pick = random.Random(1).choice
    seen = set()
    for _ in range(300):
        h.tap(pick(["left", "right", "up", "down", "drop", "drop", "back", "hold", "pause"]))
        seen.add(h.screen)
        if h.screen == "ready":
            h.wait(240)
            h.tap("drop")
    assert {"catalog-mixes", "catalog-dial", "catalog-value", "practice"} <= seen
