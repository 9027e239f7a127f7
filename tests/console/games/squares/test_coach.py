"""The coach outlines the bot's choice, and leaves the play to the player."""

import pytest

from console.core.saves import Saves
from console.kit.saves.records import Records
from support.menus import bank
from support.pictures import pixels
from support.saving import QUICK, Chip
from support.staging import PANELS, continued, piece, staged_run

THREE_BARS = "......cccc ......bbbb ......aaaa"
FOURTH_BAR = {(x, 3) for x in range(6, 10)}


def coached(well, queue, **options):
    run = staged_run(QUICK, well, queue)
    run.coached = True
    h = continued(run, **options)
    h.wait(400)
    return h


def shown_for_a_blink(h):
    seen = set()
    for _ in range(6):
        h.wait(100)
        seen |= {word for word in pixels.side(h).split() if word.startswith("HOLD")}
    return seen


@pytest.mark.parametrize("device", PANELS)
def test_it_outlines_the_piece_that_makes_a_square(device):
    h = coached(THREE_BARS, "ISZS", device=device)
    assert pixels.where(h, "o") == FOURTH_BAR
    assert shown_for_a_blink(h) == {"HOLD"}
    assert {x for x, _ in piece(h)} == {3, 4, 5, 6}  # The coach presses no key.
    h.tap(*["right"] * 3, "drop")
    h.wait(1500)
    assert len(pixels.where(h, "g")) == 16
    assert len(pixels.where(h, "o:")) > 4


def test_it_asks_for_a_hold_and_keeps_its_advice_afterwards():
    h = coached(THREE_BARS, "SIZS")
    assert pixels.where(h, "o") == FOURTH_BAR
    assert shown_for_a_blink(h) == {"HOLD!"}
    h.tap("hold")
    assert pixels.where(h, "o") == FOURTH_BAR
    assert shown_for_a_blink(h) == {"HOLD"}


def test_it_thinks_again_after_a_hold_that_it_did_not_ask_for():
    h = coached(THREE_BARS, "IOZS")
    h.tap("hold")
    h.wait(400)
    bot_cells = pixels.where(h, "o")
    assert bot_cells and not bot_cells >= FOURTH_BAR
    assert shown_for_a_blink(h) == {"HOLD"}


def test_a_coached_run_enters_no_record():
    h = coached("#########. " * 2, "IIII")
    h.tap("up", *["right"] * 6, "drop")
    h.wait(400)
    assert "COACHED" in pixels.side(h) and "BEST" not in pixels.side(h)
    bank(h)
    assert h.state()["score"] == 300
    records = Records(Saves(Chip(h.nvm.data))).of(QUICK)
    assert (records.best, records.totals[0]) == ([], 0)
