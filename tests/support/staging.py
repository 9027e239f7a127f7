"""Handhelds that are ready for a test: a run is saved beforehand, and continued with the keys."""

import re

from console.core import preferences
from console.core.saves import Saves
from engine.fusegrain.game import SATELLITE_X, SATELLITE_Y, pair_of
from engine.setup import load_well
from engine.squares.pieces import BLOCK_X, BLOCK_Y, ENTRY_POSE, LETTERS

from .handheld import Handheld
from .rules import games
from .saving import Chip, new_run, start

PANELS = ["pico-oled", "thumby-color", "pico-lcd-1.3"]  # A device for each style of art.
COUNT_IN_MS = 1500
PAINT_MS = 80  # A repaint may take several frames, but not this many.
IMPACT_MS = 180  # A drop's flash and trail are over by then.


def staged_run(mode, well="", queue="", day=0, **figures):
    """`queue` begins with the piece in play. The letters of a Squares well lock in their order."""
    run = new_run(mode, day=day)
    game = run.game
    if mode.game == "fusegrain":
        load_well(game, well.split())
        for name, pair in zip(("pair", "next_pair"), queue.split(), strict=False):
            setattr(game, name, pair_of(int(pair[0]), int(pair[1])))
    else:
        load_well(game, re.sub("[A-Za-z]", ".", well).split())
        games.lock(game, well)
        game.finish_resolution()
        kinds = [LETTERS.index(letter) for letter in queue]
        if kinds:
            game.pose = ENTRY_POSE[kinds[0]]
            game.queue[: len(kinds) - 1] = bytes(kinds[1:])
    for name, value in figures.items():
        setattr(game, name, value)
    game.restart_piece()
    return run


def saved(*runs, hints=False, effects=preferences.ON):
    """A save memory in which these runs are suspended."""
    chip = Chip()
    saves = Saves(chip)
    if hints or effects != preferences.ON:
        saves.settings[preferences.HINTS.byte] = preferences.ON if hints else preferences.OFF
        saves.settings[preferences.EFFECTS.byte] = effects
        saves.save_settings()
    for run in runs:
        start(saves, run)
    return bytes(chip.flash.data)


def continued(run, hints=False, effects=preferences.ON, **options):
    """A handheld in play, just after the count-in."""
    h = Handheld(nvm=saved(run, hints=hints, effects=effects), **options)
    h.tap("drop")
    resume(h)
    for seat in h.console.screen.seats:
        if hasattr(seat.view, "well"):
            seat.view.well.effects.end_captions()  # The count-in's last word.
    while h.console.screen.seats[0].view.draw():
        pass
    return h


def heard(h):
    """A list that gathers each (sound, size) that is asked for from now on."""
    asked, play = [], h.console.sound.play
    h.console.sound.play = lambda sound, size=1: asked.append((sound, size)) or play(sound, size)
    return asked


def playing(mode, well="", queue="", device=PANELS[0], **figures):
    return continued(staged_run(mode, well, queue, **figures), device=device)


def resume(h):
    """Leave the pause menu, and wait for the count-in to end."""
    h.press("pause")
    h.wait(10)
    h.release("pause")
    skip(h, COUNT_IN_MS - 10)
    h.wait(PAINT_MS)


def skip(h, ms, frame_ms=50):
    """Wait in long frames, which is quicker."""
    usual, h.clock.frame_ms = h.clock.frame_ms, frame_ms
    h.wait(max(0, ms - frame_ms))
    h.clock.frame_ms = usual
    h.wait(min(ms, frame_ms))


def power_cycle(h, **options):
    h.close()
    return Handheld(nvm=h.nvm, **options)


def piece(h):
    """The cells of the engine's piece in play."""
    game = h.console.run.game
    pose, x, y = game.pose, game.x, game.y
    if game.NAME == "fusegrain":
        return {(x, y), (x + SATELLITE_X[pose], y + SATELLITE_Y[pose])}
    return {(x + BLOCK_X[block], y + BLOCK_Y[block]) for block in range(4 * pose, 4 * pose + 4)}


def stack(h):
    """The engine's well, in the signs that `pixels.well` uses."""
    return [re.sub("[A-Z]", "w", row) for row in h.state()["well"]]
