"""Each moment of play, as the tones that reach the speaker."""

import pytest
from pocketwell.content.music.effects import EFFECTS
from pocketwell.content.music.notation import effect
from pocketwell.content.music.tunes import TUNES

from console.core import sounds
from console.core.preferences import MUSIC, ON
from console.core.saves import Saves
from engine.setup import load_well
from support import menus
from support.handheld import Handheld
from support.runtimes import tapes
from support.saving import DAILY, ENDLESS, FUSEGRAIN, Chip, new_run, start
from support.staging import playing, resume, saved, skip, staged_run

THREE_OS = "..aa...... ..aa...... ..bbcc.... ..bbcc...."
FOUR_PASSES = ".231.. .1231. .1231. .1231."
PASSES = [(sounds.CHAIN, number) for number in (1, 2, 3, 4)]
#: The mode, well and queue, the keys, and the effects with their sizes.
MOMENTS = {
    "move": ((ENDLESS, "", "T"), "left", [(sounds.MOVE, 1)]),
    "turn": ((ENDLESS, "", "T"), "up", [(sounds.TURN, 1)]),
    "hold": ((ENDLESS, "", "T"), "hold", [(sounds.HOLD, 1)]),
    "drop": ((FUSEGRAIN, "", "12"), "drop", [(sounds.DROP, 1)]),
    "a row": ((ENDLESS, "####..####", "O"), "drop", [(sounds.ROWS, 1)]),
    "four rows": ((ENDLESS, "####.##### " * 4, "I"), "up drop", [(sounds.ROWS, 4)]),
    "gold": ((ENDLESS, THREE_OS, "O"), "drop", [(sounds.GOLD, 1)]),
    "chain": ((FUSEGRAIN, FOUR_PASSES, "11"), "left left up drop", PASSES),
    "danger": ((ENDLESS, "....#..... " * 15, "O"), "drop", [(sounds.DANGER, 1)]),
    "the end": ((ENDLESS, "....#..... " * 19, "O"), "drop", [(sounds.LOSE, 1)]),
}


def melody(notes):
    """The pitches in order, as text in which another melody can be sought."""
    return "".join(f"<{note.hertz}>" for note in notes if note.hertz)


def heard(h, number, size=1):
    return melody(effect(EFFECTS[number][size - 1])) in melody(h.tones)


def with_music(run):
    chip = Chip()
    saves = Saves(chip)
    saves.settings[MUSIC.byte] = ON
    saves.save_settings()
    start(saves, run)
    return bytes(chip.flash.data)


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_moment_is_heard_whole(moment):
    scene, keys, effects = MOMENTS[moment]
    h = playing(*scene)
    skip(h, 700, frame_ms=4)  # The count-in's last note ends.
    h.tones.clear()
    h.tap(*keys.split())
    skip(h, 2000, frame_ms=2)
    assert [each for each in effects if not heard(h, *each)] == []


def test_the_count_in_a_finish_and_banking_are_heard():
    h = playing(DAILY, pieces=1007)
    h.wait(300)
    assert heard(h, sounds.COUNT) and heard(h, sounds.GO)
    h.tap("drop")
    h.wait(1000)
    assert heard(h, sounds.WIN)
    h = playing(ENDLESS)
    menus.bank(h)
    h.wait(600)
    assert heard(h, sounds.BANK)


def test_a_spin_move_is_heard():
    h = playing(ENDLESS, "...#...... ###....###", "I")
    game = h.console.run.game
    game.y = game.landing = -1  # Under the overhang, where only a spin could take it.
    h.tap("drop")
    h.wait(1000)
    assert any(heard(h, sounds.SPIN, size) for size in (1, 2))


def test_the_opponent_s_chain_and_its_blockers_are_heard():
    h = Handheld()
    menus.start(h, "Fusegrain", "Hard")
    game = h.console.run.game
    load_well(game.opponent, ["111222", "333111"])
    game.waiting = 3
    h.wait_until(lambda: heard(h, sounds.OPPONENT_CHAIN), 20_000, 100)
    h.tap("drop")
    h.wait(1000)
    assert any(heard(h, sounds.BLOCKERS, size) for size in range(1, 7))


def test_falling_and_a_blocked_move_are_silent():
    h = playing(FUSEGRAIN)
    h.wait(300)
    h.tap("left", "left")
    h.tones.clear()
    h.tap("left")
    skip(h, 1000)
    assert h.tones == []


@pytest.mark.parametrize(
    ("mode", "tune"), [(FUSEGRAIN, sounds.FUSEGRAIN_TUNE), (ENDLESS, sounds.SQUARES_TUNE)]
)
def test_a_game_s_tune_plays_only_if_it_is_wanted_and_stops_at_a_pause(mode, tune):
    phrase = melody(TUNES[tune][6:20])
    for nvm, wanted in ((saved(new_run(mode)), False), (with_music(new_run(mode)), True)):
        h = Handheld(nvm=nvm)
        h.tap("drop")
        resume(h)
        h.wait(3000)
        assert (phrase in melody(h.tones)) == wanted
        h.tap("pause")
        h.wait(300)
        assert (h.circuit.hertz, h.console.sound.busy) == (0, False)


def test_the_tune_hurries_in_danger():
    h = Handheld(nvm=with_music(staged_run(ENDLESS, "....#..... " * 15, "O")))
    h.tap("drop")
    resume(h)
    h.tap("drop")
    h.wait(300)
    assert h.console.sound.hurried


def test_music_allocates_nothing():
    tape = tapes.Tape(with_music(new_run(FUSEGRAIN)), 5)
    tape.continue_run()
    tape.tap("left", "up")
    tape.wait(2000)
    steps = f"player.play({tape.marks[0]})", f"player.play_strictly({tape.frames})"
    counts = tape.replay(*steps, "player.report()")[-1]
    assert counts["allocated"] == 0
    assert counts["sounding"] > 200
