"""Tapes for `tape_player`: the console is worked on the shim, and each frame is written down."""

import json
import random
from functools import cache
from pathlib import Path

from pocketwell.build.drive import drive_files
from pocketwell.models.devices import DEFAULT
from pocketwell.scripting.script import entropy
from pocketwell.web.drive import stand_ins

from hw.profile import KEYS
from support import player
from support.handheld import Handheld
from support.runtimes import micropython

PRESSED, EDGE = 8, 16  # The bits of an event, which tape_player.py describes.
SEED = 1


class Tape(Handheld):
    """A handheld whose `data` is the tape of all that has been done to it.

    `marks[n]` is the number of frames when n pieces have been played and the next has entered.
    """

    def __init__(self, nvm, frame_ms, settings="", device=DEFAULT):
        super().__init__(device=device, seed=SEED, nvm=nvm, frame_ms=frame_ms, settings=settings)
        self.data = bytearray()
        self.marks = []
        self._start = {"/nvm": nvm, "/settings.toml": settings}
        self._device_name = device
        self._frame_ms = frame_ms
        self._event = 0
        self._chance = random.Random(1)

    @property
    def frames(self):
        return len(self.data) // 2

    @property
    def game(self):
        return self.console.run.game

    def press(self, key):
        super().press(key)
        self._event = EDGE | PRESSED | KEYS.index(key)

    def release(self, key):
        super().release(key)
        self._event = EDGE | KEYS.index(key)

    def wait(self, ms):
        frames = -(-ms // self._frame_ms)
        super().wait(frames * self._frame_ms)
        for _ in range(frames):
            self.data += bytes((self._frame_ms, self._event))
            self._event = 0

    def continue_run(self):
        """From power-on to the end of the suspended run's count-in."""
        self.tap("drop", "pause")
        self._await_piece()

    def play_piece(self, think_ms, keys=None):
        """Steer the piece to a good place, or with `keys`, wait, and drop it."""
        for key in player.buttons(self.game)[:-1] if keys is None else keys:
            player.tap(self, key)
        self.wait(think_ms)
        player.tap(self, "drop")
        self._await_piece()

    def play_piece_slowly(self):
        """Hold it against a wall first, and then soft-drop it until it locks by itself."""
        pieces = self.game.pieces
        wall = self._chance.choice(("left", "right"))
        player.tap(self, "hold")
        self.press(wall)
        self.wait(300)
        self.release(wall)
        self.wait(30)
        for key in player.buttons(self.game)[:-1]:
            player.tap(self, key)
        self.press("down")
        self.wait_until(lambda: self.game.pieces > pieces)
        self.release("down")
        self.wait(120)  # The console ignores a drop that comes sooner.
        self._await_piece()

    def replay(self, *steps, settings=None):
        """The values of expressions under MicroPython, with a collection after each.

        In them, `player` is a `TapePlayer` that has been switched on, and `live()` is the heap
        that the firmware holds. That leaves out the names in its code, as their table grows in
        large steps, in whichever app happens to fill it.
        `settings` replaces the settings.toml of the recording.
        """
        files = drive(self._device_name) | self._start | {"/tape": bytes(self.data)}
        files["/entropy"] = " ".join(entropy(SEED, call, 16).hex() for call in range(64))
        if settings is not None:
            files["/settings.toml"] = settings
        start = """
            import gc, json, tape_player
            player = tape_player.TapePlayer()
            results = [None] * %d
            def live():
                return gc.mem_alloc() - empty
            def note(index, value):
                results[index] = value
            gc.collect()"""
        sources = [path for path in files if path.endswith(".py")]
        opening = [
            start % len(steps),
            f"empty = gc.mem_alloc()\ntape_player.learn_names({sources})\ngc.collect()",
            "empty += live()\nplayer.switch_on()\ngc.collect()",
        ]
        body = [f"note({i}, {step})\ngc.collect()" for i, step in enumerate(steps)]
        ending = "print(json.dumps(results))"
        output = micropython.run(*opening, *body, ending, files=files, timeout=900, heap=1 << 20)
        return json.loads(output.splitlines()[-1])

    def _await_piece(self):
        assert player.await_piece(self), "the game on the tape has ended"
        self.marks.append(self.frames)


@cache
def drive(device=DEFAULT):
    files = drive_files(None, device) | stand_ins()
    files["tape_player.py"] = Path(__file__).with_name("tape_player.py").read_bytes()
    return {"/" + path: data for path, data in files.items()}
