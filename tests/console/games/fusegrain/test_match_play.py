"""A match on the handheld: what it shows, how it ends, and what the saves keep of it."""

import numpy as np
import pytest

from console.core import sounds
from console.core.saves import Saves
from console.games.fusegrain import layout, match
from console.games.fusegrain.pictures import FIRST_EFFECT, FLIGHT
from console.kit.saves.journal import Journal, finish
from console.kit.saves.records import Records
from console.registry import MODES
from engine.bots.opponent import Opponent
from engine.fusegrain.game import RIGHT, pair_of
from engine.game import ENTERED, FINISHED, TOPPED_OUT
from engine.setup import load_well, picture
from support.menus import choose
from support.pictures import pixels
from support.pictures.redraw import Redraw
from support.saving import Chip, compact_now, full_chip, idle, new_run, start
from support.staging import PANELS, continued, heard, power_cycle, skip

EASY, HARD = MODES[5], MODES[7]


def playing(mode=EASY, well="", opponent_well="", waiting=0, sent=0, **options):
    run = new_run(mode)
    game = run.game
    for side, rows, blockers in ((game, well, waiting), (game.opponent, opponent_well, sent)):
        load_well(side, rows.split())
        side.waiting = blockers
        side.restart_piece()
    return continued(run, **options)


def headings(h):
    """The text over each well."""
    dots, style = pixels.dots(h), pixels.style(h)
    letters = pixels.sheet("data/letters", style)
    signs = {letters[code].tobytes(): chr(code) for code in letters if 32 < code < 128}
    height, width = letters[0].shape
    *lefts, y = layout.LAYOUT[len(dots)][layout.HEADINGS]
    lines = [
        [dots[y : y + height, x : x + width] for x in range(left, left + 6 * width, width)]
        for left in lefts
    ]
    texts = ["".join(signs.get(part.tobytes(), " ") for part in line) for line in lines]
    return [" ".join(text.split()) for text in texts]


def words(h):
    """What is written on each well."""
    return [pixels.captions(h, well) for well in (layout.PLAYER_WELL, layout.OPPONENT_WELL)]


def gauges(h):
    """How many segments each gauge shows."""
    dots = pixels.dots(h)
    places = layout.LAYOUT[len(dots)]
    columns = dots[places[layout.PLAYER_WELL][1] :, list(places[layout.GAUGES][:2])]
    lit = columns != columns[-1]
    return list(np.count_nonzero(lit[1:] & ~lit[:-1], axis=0) + lit[0])


@pytest.mark.parametrize("device", PANELS)
def test_waiting_blockers_show_until_they_have_fallen(device):
    h = playing(waiting=15, sent=3, device=device)
    assert (headings(h), gauges(h)) == (["YOU", "EASY"], [15, 3])
    asked = heard(h)
    h.tap("drop")
    h.wait(300)
    assert (gauges(h)[0], (sounds.BLOCKERS, 12) in asked) == (3, True)
    assert "".join(h.state()["well"]).count("#") == 12
    Redraw(h).check()


@pytest.mark.parametrize("device", PANELS)
def test_the_picture_keeps_up_with_both_sides(device):
    h = playing(HARD, opponent_well="2..... 1..... 12.... 122...", sent=7, device=device)
    for keys in (["left"] * 2, [], ["right"] * 2) * 2:
        h.tap(*keys, "drop")
        h.wait(700)
        Redraw(h).check()
    assert h.console.run.game.opponent.pieces >= 3


def test_a_pause_stops_the_opponent_and_a_count_starts_it():
    h = playing(HARD)
    opponent = h.console.run.game.opponent
    h.tap("drop", "pause")
    before = opponent.pieces, opponent.x, opponent.y
    skip(h, 5000)
    h.tap("pause")
    h.wait(600)
    assert words(h) == [["####", "#", "####", "#", "####"]] * 2
    assert (opponent.pieces, opponent.x, opponent.y) == before
    h.wait(3000)
    assert opponent.pieces > before[0]


def test_a_loss_names_the_winner():
    h = playing(well="..##.. " * 11)
    h.tap("drop")
    h.wait(100)
    assert (headings(h), words(h)) == (["YOU", "EASY"], [["YOU", "LOSE"], ["WINS"]])


@pytest.mark.parametrize("sender", [0, 1])
def test_a_chain_is_heard_and_its_blockers_travel_to_the_other_side(sender):
    h = playing(device=PANELS[1])
    side = h.console.screen.seats[sender].game
    load_well(side, ["2.....", "1.....", "12....", "122..."])
    side.pair, asked = pair_of(1, 3), heard(h)
    side.place(RIGHT, 1, 2)
    tile = pixels.sheet("fusegrain/data/small_tiles", "colour128")[FIRST_EFFECT + FLIGHT + 2]
    places = []
    for _ in range(40):
        h.wait(20)
        windows = np.lib.stride_tricks.sliding_window_view(pixels.dots(h), tile.shape)[4::8, 4::8]
        places += [int(x) for _, x in np.argwhere((windows == tile).all(axis=(2, 3)))]
    assert places == sorted(places, reverse=bool(sender)) and max(places) - min(places) >= 9
    assert (sounds.OPPONENT_CHAIN if sender else sounds.CHAIN, 2) in asked


def totals(h, mode):
    return Records(Saves(Chip(h.nvm.data))).of(mode).wins_and_losses()


def test_a_win_and_a_loss_are_kept():
    h = playing(opponent_well="..##.. " * 10, sent=12)
    h.wait_until(lambda: h.console.run.game.over)
    h.wait(100)
    assert words(h) == [["YOU", "WIN!"], []]
    h.wait_until("result")
    assert totals(h, EASY) == [1, 0]
    choose(h, "Play Again")
    h.tap("pause")
    choose(h, "Give Up", "Give Up")
    assert (h.screen, totals(h, EASY)) == ("result", [1, 1])


@pytest.mark.parametrize("frame_ms", [1, 16, 100])
@pytest.mark.parametrize(("lead_ms", "ending"), [(8, FINISHED), (0, FINISHED), (-1, TOPPED_OUT)])
def test_the_earlier_millisecond_decides_and_a_tie_goes_to_the_player(frame_ms, lead_ms, ending):
    """Both pairs rest in the entrance, and the opponent's locks `lead_ms` before the player's."""
    h = playing()
    game, screen = h.console.run.game, h.console.screen
    for side, grounded_ms in ((game, 100), (game.opponent, 100 + lead_ms)):
        load_well(side, ["..##.."] * 11)
        side.restart_piece()
        side.advance(grounded_ms)
    screen.seats[1].player.bot.start()  # It gets no frame to think in, so it presses no key.
    while not game.over:
        screen.advance(frame_ms)
    assert game.over == ending


def both(h):
    game = h.console.run.game
    return [
        (side.pieces, side.score, side.threat(), picture(side)) for side in (game, game.opponent)
    ]


@pytest.mark.parametrize("pauses", [False, True])
def test_a_match_survives_a_power_cut(pauses):
    h = playing(HARD, waiting=5)
    game = h.console.run.game
    for keys in (["left"] * 2, ["right"] * 2, []):
        h.wait(1900)
        h.wait_until(lambda: not (game.wait or game.opponent.wait))
        h.tap(*keys, "drop")
    if pauses:
        h.wait_until(lambda: game.opponent.unsaved and not game.opponent.wait)
        h.tap("pause")
    h.close()
    game.finish_resolution()
    before = both(h)
    h = power_cycle(h)
    h.tap("drop")
    assert h.screen == "pause"
    assert both(h) == before
    assert before[1][0] > before[0][0] == 3


def test_with_full_records_an_erase_comes_no_oftener_than_once_in_300_of_the_players_pairs():
    """The opponent plays two pairs for each of the player's."""
    chip = full_chip()
    saves = Saves(chip)
    compact_now(saves)
    erases, pairs, seed = chip.flash.erases, 0, 0
    while chip.flash.erases == erases:
        seed += 1
        run = start(saves, new_run(HARD, seed))
        game, journal = run.game, Journal(saves, run)
        player, opponent = Opponent(game, 2), Opponent(game.opponent, 1)
        while not (game.over or journal.on_events(ENTERED)):
            for bot in (opponent, opponent, player):
                idle(journal)
                bot.play_piece()
                if bot is player or game.opponent.unsaved == match.LOCKS_A_MOVE:
                    journal.record_move()
                bot.game.finish_resolution()
            run.played_ms += 2000
        pairs += game.pieces
        if game.over:
            finish(saves, run)
        else:
            compact_now(saves, run)
    assert pairs >= 300
