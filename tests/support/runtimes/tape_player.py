"""Plays a tape of keys and waits on the real console. This runs under MicroPython.

A tape has two bytes for each frame: the milliseconds before it, and a key's event, if it has one.

    event:   EDGE (1 bit)   PRESSED (1 bit)   key (3 bits)
"""

import gc
import sys

from micropython import heap_lock, heap_unlock
from pocketwell.standins.bus import FourWire
from pocketwell.standins.busdisplay import BusDisplay
from pocketwell.standins.micropython import SteppedClock, install

from hw.profile import KEYS

PRESSED = 8
COMPACT_SAVES = "console.apps.saves.compact_saves"


class Nvm:
    def __init__(self):
        self.data = bytearray(4096)
        self.erases = 0

    def __len__(self):
        return len(self.data)

    def __getitem__(self, span):
        return self.data[span]

    def __setitem__(self, span, data):
        if self.data[span.start] != 0xFF:
            self.erases += 1
        self.data[span] = data


def count_sent(bus, command, data):
    sent[0] += 1 + len(data)


sent, entropies, clock, nvm = [0], [], SteppedClock(), Nvm()
clock.now = clock.firmware_ms = (1 << 29) - 5000  # The ticks soon wrap.
with open("/pocketwell-device.txt") as file:
    circuit = install(file.read().strip(), clock, nvm, lambda _: entropies.pop(0), lambda: (2000,))
# The panel's picture and the list of tones lie outside a board's heap, so neither is kept here.
FourWire.send = count_sent
BusDisplay.refresh = lambda display: None
circuit.record_tone = lambda: None


def learn_names(paths):
    """Compile these files. The interpreter keeps every name in them, and their own, for good."""
    for path in paths:
        with open(path) as file:
            compile(file.read(), path, "exec")
        module = path[1:-3].replace("lib/", "").replace("/__init__", "").replace("/", ".")
        for name in (module, module.rpartition(".")[2], "/" + path):
            hasattr(sys, name)


class TapePlayer:
    """`play` goes on to a frame of the tape. So does `play_strictly`, where only a frame that
    saves a move or compacts the saves may allocate.

    `allocated` is the bytes of the `counted` pieces: those of each strict play without an erase.
    """

    def __init__(self):
        with open("/tape", "rb") as file:
            self.tape = file.read()
        with open("/nvm", "rb") as file:
            file.readinto(nvm.data)
        with open("/entropy", "rb") as file:
            entropies.extend(bytes.fromhex(line.decode()) for line in file.read().split())
        self.loop = self.console = None
        self.frame = self.allocated = self.counted = self.sounding = 0
        self.locked = False
        sys.modules["traceback"].print_exception = self._fail

    def switch_on(self):
        from console.core.loop import Loop
        from hw.handheld import Handheld

        self.loop = Loop(Handheld())
        self.console = self.loop.console

    def play(self, stop):
        while self.frame < stop:
            self._prepare_frame()
            self.loop.frame()

    def play_to_app(self, stop, app):
        """Play on, and return the app in front. If that is to be the compaction, stop at it."""
        console = self.console
        while self.frame < stop + 2 * (app == COMPACT_SAVES):
            self.play(self.frame + 1)
            if app == COMPACT_SAVES and console.screen.name == "compact-saves":
                return app  # The route names the next app already.
        return console.route[0]

    def play_strictly(self, stop):
        console = self.console
        self._watch_journal()
        erases, pieces, before = nvm.erases, console.run.game.pieces, gc.mem_alloc()
        while self.frame < stop:
            self._prepare_frame()
            if console.switching or console.screen_is_new or console.saves.is_full:
                self.loop.frame()
                self._watch_journal()
            else:
                self.locked = True
                heap_lock()
                self.loop.frame()
                self._unlock()
            self.sounding += circuit.hertz > 0
        if nvm.erases == erases:
            self.allocated += gc.mem_alloc() - before
            self.counted += console.run.game.pieces - pieces

    def report(self):
        game = self.console.run.game
        return {
            "score": game.score,
            "pieces": game.pieces,
            "allocated": self.allocated,
            "counted": self.counted,
            "erases": nvm.erases,
            "sounding": self.sounding,
            "sent": sent[0],
        }

    def _prepare_frame(self):
        ms, event = self.tape[2 * self.frame], self.tape[2 * self.frame + 1]
        clock.now += 1  # The next scan finds a key's edge.
        if event:
            circuit.set_contact(KEYS[event & 7], event & PRESSED > 0)
        clock.now = clock.firmware_ms = clock.now + ms - 1
        self.frame += 1

    def _watch_journal(self):
        """Have the heap unlocked when a move is saved, or the run before a compaction."""
        module = sys.modules.get("console.kit.saves.journal")
        if module and not hasattr(module.Journal, "watched"):  # Play loads it afresh each time.
            module.Journal.record_move = self._unlocking(module.Journal.record_move)
            module.Journal.pause = self._unlocking(module.Journal.pause)
            module.Journal.watched = True

    def _unlocking(self, method):
        def unlock_and_call(journal):
            self._unlock()
            method(journal)

        return unlock_and_call

    def _unlock(self):
        if self.locked:
            heap_unlock()
            self.locked = False

    def _fail(self, error):
        """The console has caught an error. With the heap locked, any allocation is one."""
        self._unlock()
        sys.print_exception(error)
        raise AssertionError(f"frame {self.frame} of the tape raised {error!r}")
