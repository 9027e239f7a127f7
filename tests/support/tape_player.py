"""Plays a tape of keys and waits on the real console. This runs under MicroPython.

A tape has two bytes for each frame: the milliseconds before it, and a key's event, if it has one.

    event:   EDGE (1 bit)   PRESSED (1 bit)   key (3 bits)
"""

import gc
import sys

from bare_board import bus, clock, entropies, events, nvm, piezo, traceback
from micropython import heap_lock, heap_unlock

PRESSED, EDGE = 8, 16
COMPACT_SAVES = "console.apps.compact_saves"


def learn_names(paths):
    """Compile these files. The interpreter keeps every name in them for good."""
    for path in paths:
        with open(path) as file:
            compile(file.read(), path, "exec")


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
        traceback.print_exception = self._fail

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
            self.sounding += piezo.duty_cycle > 0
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
            "sent": bus.sent,
        }

    def _prepare_frame(self):
        event = self.tape[2 * self.frame + 1]
        if event:
            events.put(event & 7, event & PRESSED > 0)
        clock.elapse(self.tape[2 * self.frame])
        self.frame += 1

    def _watch_journal(self):
        """Have the heap unlocked when a move is saved. Each opening of play has a new journal."""
        module = sys.modules.get("console.kit.saves.journal")
        if module and not hasattr(module.Journal, "watched"):
            record_move = module.Journal.record_move

            def unlock_and_record(journal):
                self._unlock()
                record_move(journal)

            module.Journal.record_move = unlock_and_record
            module.Journal.watched = True

    def _unlock(self):
        if self.locked:
            heap_unlock()
            self.locked = False

    def _fail(self, error):
        """The console has caught an error. With the heap locked, any allocation is one."""
        self._unlock()
        sys.print_exception(error)
        raise AssertionError(f"frame {self.frame} of the tape raised {error!r}")
