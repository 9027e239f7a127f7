"""The parts of the sidebar that both games share: the best score, the race, medals and messages."""

import pytest

from console.core import sounds
from console.core.run import History
from console.core.saves import Saves
from support.handheld import Handheld
from support.pictures import pixels
from support.saving import DAILY_PAIRS, ENDLESS, FUSEGRAIN, QUICK, Chip, finished, start
from support.staging import PAINT_MS, PANELS, heard, playing, resume, skip, staged_run

CLEARS = {FUSEGRAIN: ("11....", "11"), ENDLESS: ("####..####", "O")}

modes = pytest.mark.parametrize("mode", CLEARS, ids=lambda mode: mode.game)


def chasing(mode, best, score=0):
    """A handheld in a run whose next drop scores, with a best score to beat."""
    chip = Chip()
    saves = Saves(chip)
    finished(saves, mode, best)
    start(saves, staged_run(mode, *CLEARS[mode], score=score))
    h = Handheld(nvm=bytes(chip.flash.data))
    h.tap("drop")
    resume(h)
    return h


@modes
def test_the_best_score_shows_until_it_is_beaten(mode):
    h = chasing(mode, 34_560, score=34_560)
    assert pixels.figure(h, "BEST") == 34_560
    asked = heard(h)
    h.tap("drop")
    h.wait(400)
    assert "NEW BEST!" in pixels.side(h) and asked.count((sounds.NEW_BEST, 1)) == 1
    assert pixels.figure(h, "BEST") is None


def test_long_scores_are_in_thousands_and_keep_clear_of_their_labels():
    h = chasing(ENDLESS, 290_900, score=123_456)
    assert ("BEST 290K" in pixels.side(h), pixels.large(h)) == (True, [123_456])
    h = chasing(ENDLESS, 123_456_789, score=100_000_999)
    assert ("BEST 9999K" in pixels.side(h), pixels.large(h)) == (True, [100_000_000])


def test_a_first_run_has_no_best_score():
    assert "BEST" not in pixels.side(playing(ENDLESS))


def test_the_next_medal_shows_until_a_message_covers_it_and_is_announced_when_earned():
    bronze, silver = QUICK.medal_scores[:2]
    h = playing(QUICK, *CLEARS[ENDLESS], score=bronze - 1)
    assert pixels.side(h).endswith(f"BRONZE AT {bronze}")
    asked = heard(h)
    h.tap("drop")
    skip(h, 2800, 5)
    assert pixels.side(h).endswith("BRONZE EARNED!") and (sounds.MEDAL, 1) in asked
    h.wait(400)
    assert pixels.side(h).endswith(f"SILVER AT {silver}")


@pytest.mark.parametrize(
    ("rival", "lead"), [(40, "LEAD +60"), (1300, "LEAD -1200"), (50_100, "LEAD -50K")]
)
def test_a_race_shows_the_lead(rival, lead):
    h = playing(QUICK, *CLEARS[ENDLESS])
    h.tap("pause")
    h.console.run.history = History()
    h.console.run.set_target(rival, [0, rival])
    resume(h)
    h.tap("drop")
    h.wait(400)
    assert lead in pixels.side(h)


@pytest.mark.parametrize("device", PANELS)
def test_one_message_replaces_another_whole(device):
    h = playing(ENDLESS, device=device)
    view = h.console.screen.seats[0].view
    for lines in [(b"ALL PIECES", b"0123456789"), (b"LOW", b"POWER"), (b"", b"")]:
        view.show_message(*lines)
        h.wait(PAINT_MS)
        assert pixels.side(h).endswith(b" ".join([b"ROWS 0", *lines]).decode().strip())


@pytest.mark.parametrize("device", PANELS)
@pytest.mark.parametrize("mode", [DAILY_PAIRS, QUICK], ids=lambda mode: mode.game)
def test_nothing_touches_the_panels_edge_or_the_well(device, mode):
    h = playing(mode, device=device, score=8_888_888)
    h.console.screen.seats[0].view.show_message(b"M" * 10, b"M" * 10)
    h.tap("down", "down", "down")
    h.wait(PAINT_MS)
    dots, well = pixels.dots(h), h.console.screen.seats[0].view.well
    past_wall = well.x + well.game.WIDTH * well.sheet.width + len(dots) // 120
    for part in (dots[0], dots[-1], dots[:, :2], dots[:, -2:], dots[:, past_wall : past_wall + 2]):
        assert (part == dots[0, 0]).all()
