"""Replays, races and the first level, through snapshots, compactions and power cuts."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from console.core.run import SHORT_MOVE, checkpoint_at
from console.core.saves import Saves
from console.kit import launch
from console.kit.saves.journal import finish
from console.kit.saves.race import race_scores
from console.kit.saves.records import RACES_KEPT, Records
from console.kit.saves.replay import Replay, encode, kept_replays, replay_of
from console.kit.saves.runs import deal, make_move, suspend
from console.registry import MODES
from engine.game import BANK, ENDED
from engine.setup import picture
from support import menus, player
from support.handheld import Handheld
from support.saving import (
    DAILY,
    DAILY_PAIRS,
    ENDLESS,
    QUICK,
    Chip,
    begin_dealt,
    compact_now,
    contract_of,
    everything,
    finished,
    journal_of,
    pause,
    play,
    played_out,
    resumed,
)
from support.staging import power_cycle, resume

WITH_REPLAYS = pytest.mark.parametrize("mode", [DAILY_PAIRS, QUICK], ids=["pairs", "quick"])


def kept(chip, mode):
    saves = Saves(chip.copy())
    return kept_replays(saves.log, Records(saves).of(mode))


def replayed(data):
    replay = Replay(data)
    run = deal(replay.mode, contract_of(replay.mode), replay.day, replay.seed)
    for move in replay.moves:
        make_move(run, move)
    return run.game


def interrupted(chip, mode, pieces, seed):
    """Finish a run that is suspended, compacted and cut on the way. Also gives its scores."""
    chance, saves = Random(seed), Saves(chip)
    run = begin_dealt(saves, mode, 9000 * mode.dated, seed)
    scores = [0]
    while len(scores) <= pieces and not run.game.over:
        scores.append(play(saves, run, 1, chance).game.score)
        trouble = chance.randrange(40)
        if trouble < 4 and not run.game.over:
            if trouble < 3 or not chip.appends:
                pause(saves, run)
            if trouble == 0:
                suspend(saves, run)
            elif trouble < 3:
                compact_now(saves, run if trouble == 1 else None)
            saves = Saves(chip)
            run = resumed(saves, mode)
    run.game.press(BANK)
    journal_of(saves, run).on_events(ENDED)
    return run, scores[: run.game.pieces + 1]


@WITH_REPLAYS
@pytest.mark.parametrize("appends", [True, False])
@pytest.mark.parametrize("seed", range(3))
def test_a_replay_survives_every_interruption_and_gives_the_same_game(mode, appends, seed):
    chip = Chip(appends=appends)
    run, _ = interrupted(chip, mode, mode.limit, seed)
    for _ in range(2):
        best, latest = kept(chip, mode)
        assert best == latest == (run.game.score, replay_of(run))
        compact_now(Saves(chip))
    game = replayed(best[1])
    assert (game.score, game.pieces) == (run.game.score, run.game.pieces)
    assert picture(game) == picture(run.game)


@pytest.mark.parametrize("mode", [DAILY_PAIRS, QUICK, DAILY], ids=lambda mode: mode.title)
@pytest.mark.parametrize("pieces", [40, 200])
def test_the_race_has_the_best_runs_score_at_each_checkpoint(mode, pieces):
    chip = Chip()
    run, scores = interrupted(chip, mode, pieces, 1)
    compact_now(Saves(chip))
    race = race_scores(mode, Records(Saves(chip)).of(mode).race(run.day))
    checkpoints = [n for n in range(mode.limit + 1) if n <= 126 or n % 21 == 0]
    assert race == [scores[min(n, len(scores) - 1)] for n in checkpoints]
    assert [checkpoint_at(n) for n in checkpoints] == list(range(len(race)))


@WITH_REPLAYS
def test_the_best_and_the_latest_are_kept_until_the_records_are_erased(mode):
    chip = Chip()
    saves = Saves(chip)
    runs = []
    for i, pieces in enumerate([20, 50, 30, 0, 55, 10]):
        run = played_out(saves, mode, 9000 * mode.dated, pieces, seed=i)
        runs += [(run.game.score, replay_of(run))] * (pieces > 0)
        finished(saves, mode, 5)  # As from an earlier release, it has no replay.
        assert kept(chip, mode) == (max(runs, key=lambda each: each[0]), runs[-1])
        if i % 3 == 1:
            compact_now(saves)
    saves.erase_records()
    assert kept(chip, mode) == ((0, b""), (0, b""))


@pytest.mark.parametrize(("old_best", "title"), [(1, "Best"), (90_000, "Best kept")])
def test_a_replay_is_called_the_best_only_if_it_is(old_best, title):
    chip = Chip()
    finished(Saves(chip), QUICK, old_best)  # As from an earlier release, it has no replay.
    played_out(Saves(chip), QUICK, pieces=20)
    h = Handheld(nvm=bytes(chip.flash.data))
    menus.choose(h, "Records")
    h.tap("right")
    assert menus.labels(h) == [title, "Latest"]


def test_a_whole_daily_of_fusegrain_is_42_bytes_and_a_quick_129():
    saves = Saves(Chip())
    assert len(replay_of(played_out(saves, DAILY_PAIRS, 9000))) == 42
    assert len(replay_of(played_out(saves, QUICK))) == 129


def test_a_piece_under_an_overhang_is_replayed_there():
    run = begin_dealt(Saves(Chip()), QUICK)
    game, contract, tucked = run.game, run.contract, 0
    chance = Random(1)
    while game.pieces < 12:
        places = [(x, y) for y in range(-1, 18) for x in range(-1, 9) if game.fits(game.pose, x, y)]
        game.place(game.pose, *chance.choice(places))
        tucked += contract.last_move(game) < SHORT_MOVE
        run.on_move(contract.last_move(game))
        game.finish_resolution()
    assert tucked and picture(replayed(replay_of(run))) == picture(game)


@WITH_REPLAYS
def test_a_replay_that_is_cut_or_too_long_is_refused_with_its_cause(mode):
    data = replay_of(played_out(Saves(Chip()), mode, 9000 * mode.dated, 30))
    replay = Replay(data)
    assert encode(mode, replay.day, replay.seed, replay.moves) == data
    for size in range(1, len(data)):
        with pytest.raises(ValueError, match="cut short"):
            Replay(data[:size])
    with pytest.raises(ValueError, match="after its last move"):
        Replay(data + b"\0")
    with pytest.raises(ValueError, match="no mode"):
        Replay(b"\xfe" + data[1:])


@given(st.sampled_from([DAILY_PAIRS, QUICK]), st.lists(st.integers(0, 0x7FFF), max_size=8))
def test_any_moves_are_made_or_refused(mode, words):
    most = (1 << mode.move_bits) - 1
    moves = [word >> 1 if word & 1 else SHORT_MOVE + (word >> 1) % most for word in words]
    try:
        assert replayed(encode(mode, 0, bytes(16), moves)).pieces == len(moves)
    except ValueError as error:
        assert "is not legal" in str(error)


def test_a_daily_keeps_the_races_of_its_latest_dates_and_a_worse_run_leaves_them():
    saves = Saves(Chip())
    for day in range(6):
        played_out(saves, DAILY_PAIRS, day, 30)
    races = Records(saves).of(DAILY_PAIRS).races
    played_out(saves, DAILY_PAIRS, 5, 10)
    compact_now(saves)
    assert Records(saves).of(DAILY_PAIRS).races == races
    assert [day for day, _ in races] == list(range(6 - RACES_KEPT, 6))


def leads(h, pieces):
    found = []
    for _ in range(pieces):
        player.play(h, 1)
        player.await_piece(h)
        found.append((h.console.run.game.score, h.console.run.lead))
    return found


def test_play_races_the_best_run_of_the_date_also_after_a_power_cut():
    h = Handheld(frame_ms=player.TAP_MS)
    menus.start(h, "Fusegrain", "Daily")
    assert not h.console.run.race
    first = [score for score, _ in leads(h, 14)]
    menus.bank(h)
    menus.choose(h, "Play Again")
    h.tap("left", "left", "drop")
    h.wait(100)
    second = leads(h, 7)
    h.wait(100)
    h = power_cycle(h, frame_ms=player.TAP_MS)
    h.tap("drop")
    assert h.console.run.lead == second[-1][1]
    resume(h)
    second += leads(h, 8)
    assert [score - lead for score, lead in second] == first[1:] + first[-1:] * 2
    assert any(lead for _, lead in second)


@WITH_REPLAYS
def test_a_run_that_is_taken_over_enters_no_record_and_leaves_the_suspended_run(mode):
    chip = Chip()
    data = replay_of(played_out(Saves(chip), mode, 9000 * mode.dated, 30))
    play(saves := Saves(chip), begin_dealt(saves, mode, 9001 * mode.dated, 5), 3)
    h = Handheld(nvm=bytes(chip.flash.data), frame_ms=player.TAP_MS)
    launch.take_over(h.console, data, 20)
    h.wait_until("play")
    for _ in range(2):
        assert (h.state()["pieces"], h.console.run.is_ranked) == (20, False)
        player.play(h, 3)
        menus.bank(h)
        menus.choose(h, "Play Again")
    h.tap("pause")
    menus.choose(h, "Leave")
    assert h.screen == "home" and not h.nvm.writes


@WITH_REPLAYS
def test_a_rival_is_raced_on_its_own_deal_and_only_a_daily_is_recorded(mode):
    rival = played_out(Saves(Chip()), mode, 9000 * mode.dated, 30)
    h = Handheld(frame_ms=player.TAP_MS)
    launch.race(h.console, replay_of(rival))
    h.wait_until("play")
    run = h.console.run
    h.tap("pause")
    menus.choose(h, "Settings", "Erase records", "Erase them")
    h.tap("back")
    resume(h)
    assert (run.day, run.seed, run.race[-1]) == (rival.day, rival.seed, rival.game.score)
    player.play(h, 2)
    menus.bank(h)
    assert everything(Chip(h.nvm.data))["totals"][mode.number][0] == mode.dated


@pytest.mark.parametrize("pieces", [0, 5, 70])
def test_the_first_level_and_the_seed_survive_and_the_record_names_the_level(pieces):
    chip = Chip()
    saves = Saves(chip)
    run = play(saves, begin_dealt(saves, ENDLESS, level=15), pieces)
    for _ in range(2):
        again = resumed(saves, ENDLESS)
        assert (again.level, again.game.level, again.game.pace) == (15, 15, 80)
        assert (again.seed, again.day) == (run.seed, 0)
        compact_now(saves, again)
    again.game.score = 900
    finish(saves, again)
    h = Handheld(nvm=bytes(chip.flash.data))
    menus.choose(h, "Records")
    assert menus.lines(h)[1] == "900 Level 15"


def test_suspend_leaves_no_move_to_be_made_again():
    h = Handheld(frame_ms=player.TAP_MS)
    menus.start(h, "Squares", "Endless")
    player.play(h, 5)
    h.tap("pause")
    menus.choose(h, "Suspend")
    log = Saves(Chip(h.nvm.data)).log
    assert h.screen == "home" and log.gaps(ENDLESS.number) == []


@pytest.mark.parametrize(
    "path", [["Restart", "Restart"], ["Suspend", "Fusegrain", "Versus", "Easy", "Start afresh"]]
)
def test_a_match_that_is_started_afresh_counts_as_lost(path):
    h = Handheld()
    menus.start(h, "Fusegrain", "Easy")
    h.tap("drop", "pause")
    menus.choose(h, *path)
    assert (h.screen, h.state()["pieces"]) == ("play", 0)
    assert Records(Saves(Chip(h.nvm.data))).of(MODES[5]).wins_and_losses() == [0, 1]
