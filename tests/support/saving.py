"""Runs that are played against the saves as the console would, on the shim's flash."""

import random
import zlib
from functools import cache
from importlib import import_module
from weakref import WeakKeyDictionary, proxy

from pocketwell.shim.flash import BLANK, Flash

from console.core.run import Run
from console.core.saves import Saves
from console.kit.saves.compaction import compacted
from console.kit.saves.journal import Journal, finish, snapshot
from console.kit.saves.records import Records
from console.kit.saves.runs import begin, deal, resume
from console.registry import MODES
from engine.bots.squares import SquaresBot
from engine.game import ENTERED
from engine.generator import Generator
from engine.squares import Bags, Squares
from engine.squares.pieces import BLOCK_X, BLOCK_Y, ENTRY_POSE, turned

FUSEGRAIN, ENDLESS, DAILY, DAILY_PAIRS, QUICK = SOLO_MODES = [MODES[number] for number in range(5)]
FIRST_MODES = SOLO_MODES[:3]
#: The modes that this file can play. test_registry.py saves and continues any other.
PLAYABLE_MODES = [MODES[number] for number in range(8)]

_journals = WeakKeyDictionary()


class Cut(Exception):
    pass


class Chip:
    """Stands in for `hw.memory.nvm.Memory`, on a board that keeps no second copy."""

    def __init__(self, data=BLANK, appends=True):
        self.flash = Flash(data)
        self.size = len(data)
        self.appends = appends
        self.copy_fault = ""

    def read(self, start, stop):
        return self.flash.data[start:stop]

    def write(self, start, data):
        assert start + len(data) <= self.size
        if not self.flash.write(start, bytes(data), not self.appends):
            raise Cut

    def prepare_write(self, start, stop):
        pass

    def replace(self, image):
        self.write(0, image.ljust(self.size, b"\xff"))

    def read_copy(self):
        return b""

    def clear_copy(self):
        pass

    def copy(self):
        return Chip(self.flash.data, self.appends)


def entry(kind, body, version=1):
    data = bytes([0xB7, version]) + (kind | len(body) << 4).to_bytes(2, "little") + body
    return data + (zlib.crc32(data) & 0x7F7F7F).to_bytes(3, "little")


def contract_of(mode):
    return import_module(mode.contract)


def new_run(mode, seed=0, day=0):
    """A run that is dealt from `seed`, even if its mode is dated."""
    contract, seed = contract_of(mode), str(seed).encode()
    game = Squares(Bags(Generator(seed)), mode.limit) if mode is DAILY else contract.new(mode, seed)
    return Run(mode, contract, game, day)


def resumed(saves, mode):
    return resume(saves, mode, contract_of(mode))


def compact_now(saves, run=None):
    saves.start_compaction(True)
    _journals.clear()
    image, notices = compacted(saves, run, contract_of)
    saves.log.replace(image)
    return notices


def state(run):
    """All that decides how a run goes on, once its piece is at the entrance."""
    game = run.game
    facts = {"mode": run.mode.number, "day": run.day, "over": game.over, "coached": run.coached}
    facts |= {"score": game.score, "pieces": game.pieces}
    if game.NAME == "fusegrain":
        names = "pair next_pair tiles best_chain level"
        facts["cells"] = bytes(cell & 3 for cell in game.well.cells)
    else:
        names = "held can_hold limit rows level spins square_points"
        well, ledger = game.well, game.well.ledger
        facts["cells"] = bytes(well.cells), list(well.rows), well.height
        facts["ledger"] = bytes(ledger.strips), list(ledger.shares), ledger.pending
        facts["more"] = list(game.queue), list(game.made), game.deal.left
    if not game.over:
        names += " pose x y landing pace wait paused"
    facts["generator"] = list(game.deal.generator.state)
    return facts | {name: getattr(game, name) for name in names.split()}


def everything(chip):
    """What a player would find after switching on. The chip is left alone."""
    saves = Saves(chip.copy())
    records = {number: Records(saves).of(mode) for number, mode in MODES.items()}
    suspended = saves.suspended()
    runs = [resumed(saves, MODES[number]) for number, _ in suspended]
    return {
        "settings": bytes(saves.settings),
        "values": [saves.get(key) for key in range(8)],
        "suspended": suspended,
        "runs": [run and (state(run) if run.mode in SOLO_MODES else snapshot(run)) for run in runs],
        "best": {number: each.best for number, each in records.items()},
        "days": {number: each.days for number, each in records.items()},
        "totals": {number: each.totals for number, each in records.items()},
    }


def _pair_cost(game, pose, x, y):
    spots = (x, y), (x + (1, 0, -1, 0)[pose], y + (0, -1, 0, 1)[pose])
    cost = 0
    for (x, y), family in zip(spots, (game.pair & 3, game.pair >> 2), strict=True):
        around = [(x - 1, y), (x + 1, y), (x, y - 1)]
        cost += y - 3 * sum(0 <= a < 6 and game.well.family(a, b) == family for a, b in around)
    return cost


def _piece_cost(game, pose, x, y):
    blocks = [(x + BLOCK_X[b], y + BLOCK_Y[b]) for b in range(4 * pose, 4 * pose + 4)]
    cost = 0
    for x, y in blocks:
        covers = 0 < y <= 20 and (x, y - 1) not in blocks and not game.well.cells[y * 10 - 10 + x]
        cost += y + 8 * covers
    return cost


def move(game, chance=None):
    """Lock one piece where it keeps the stack low. With `chance`, sometimes hold or stray."""
    if chance and chance.random() < 0.2:
        game.hold()
    if game.NAME == "fusegrain":
        places = []
        for pose in range(4):
            for x in range(6):
                y = next((y for y in range(12) if game.fits(pose, x, y)), None)
                places += [] if y is None else [(pose, x, y)]
        cost = _pair_cost
    else:
        poses = sorted({turned(game.pose, way) for way in range(4)})
        places = [(pose, x, 20) for pose in poses for x in range(-2, 10)]
        places = [(*at[:2], game.well.landing(*at)) for at in places if game.fits(*at)]
        cost = _piece_cost
    if chance and chance.random() < 0.03:
        game.place(*chance.choice(places))
    else:
        game.place(*min(places, key=lambda place: cost(game, *place)))


def drop(game, chance=None):
    game.place(game.pose, game.x, game.landing)


def crowded_run(mode, day=0):
    """A run with a tall well and long numbers. In Squares, the well has eight gold squares."""
    run = new_run(mode, day=day)
    game = run.game
    if mode.game == "fusegrain":
        for y in range(10):
            for x in range(6):
                game.well.put(x, y, 1 + (x + y) % 3)
    else:
        flat = ENTRY_POSE[0]
        for y in range(16):
            game.place(flat, 0, y - BLOCK_Y[4 * flat])
            game.finish_resolution()
            game.place(flat, 5, y - BLOCK_Y[4 * flat])
            game.finish_resolution()
    game.score, game.pieces = 2**31 + 5, mode.limit // 2 or 20_000
    game.restart_piece()
    return run


def journal_of(saves, run):
    """The same journal for as long as the console would keep it."""
    if _journals.get(run, (None,))[0] is not saves:
        _journals[run] = saves, Journal(saves, proxy(run))
    return _journals[run][1]


def record(journal):
    journal.record_move()
    journal.write_move()


def idle(journal):
    while journal.work():
        pass


def start(saves, run):
    if saves.needs_compaction():
        compact_now(saves)
    begin(saves, run)
    return run


def play(saves, run, pieces, chance=None, mover=move, piece_ms=0):
    """Play on, calling the journal as the console does, but leave a run that ends unfinished."""
    for _ in range(pieces):
        journal = journal_of(saves, run)
        if run.game.over:
            break
        idle(journal)
        before = run.game.pieces
        run.played_ms += piece_ms
        mover(run.game, chance)
        if run.game.pieces > before:
            record(journal)
        run.game.finish_resolution()
        if not run.game.over and journal.on_events(ENTERED):
            compact_now(saves, run)
    return run


def play_match(saves, run, pairs):
    """Play on as the screen of a match does. The opponent locks five pairs to every four."""
    game = run.game
    for _ in range(pairs):
        journal = journal_of(saves, run)
        idle(journal)
        run.played_ms += 2000
        for side in [game.opponent] * (1 + (game.pieces % 4 == 3)) + [game]:
            if game.over:
                return run
            move(side)
            if side is game:
                record(journal)
            side.finish_resolution()
        if not game.over and journal.on_events(ENTERED):
            compact_now(saves, run)
    return run


def pause(saves, run):
    journal_of(saves, run).pause()
    del _journals[run]
    if saves.is_full:
        compact_now(saves, run)


def finished(saves, mode, score, day=0):
    """Enter a result, and return its place."""
    run = start(saves, new_run(mode, day=day))
    run.game.score = score
    finish(saves, run)
    return Records(saves).of(mode).last_rank


def begin_dealt(saves, mode, day=0, seed=0, level=1):
    """Begin a run as the console does, so that it has a history."""
    if saves.needs_compaction():
        compact_now(saves)
    run = deal(mode, contract_of(mode), day, random.Random(seed).randbytes(16), level)
    run.set_target(Records(saves).of(mode).best_on(day) or 0, [])
    begin(saves, run, True)
    return run


def played_out(saves, mode, day=0, pieces=10_000, seed=0, score=0):
    """A run with a history, played to its end or banked, and finished. `score` is a head start."""
    run = begin_dealt(saves, mode, day, seed)
    run.game.score = score
    bot = SquaresBot(run.game, 2) if mode.game == "squares" else None
    mover = (lambda game, chance: bot.play_piece()) if bot else move
    finish(saves, play(saves, run, pieces, mover=mover))
    return run


def pieces_between_erases(chip, mode, mover):
    """The shorter of two spans, at a piece every two seconds."""
    saves = Saves(chip)
    pieces, erased_at, erases = 0, [], chip.flash.erases
    while len(erased_at) < 3:
        run = begin_dealt(saves, mode, 9000 * mode.dated, pieces)
        while not run.game.over and len(erased_at) < 3:
            before = run.game.pieces
            if mode.is_match:
                play_match(saves, run, 1)
            else:
                play(saves, run, 1, mover=mover, piece_ms=2000)
            pieces += run.game.pieces - before
            if chip.flash.erases - erases > len(erased_at):
                erased_at.append(pieces)
        finish(saves, run)
    assert chip.flash.erases - erases == 3
    return min(erased_at[1] - erased_at[0], erased_at[2] - erased_at[1])


def used_chip(appends=True):
    """Settings, a value, some records, and a run of Fusegrain, Endless and Daily."""
    chip = Chip(appends=appends)
    saves = Saves(chip)
    saves.settings[:3] = b"\x01\x00\xff"
    saves.save_settings()
    saves.mark(3, 9)
    for mode in FIRST_MODES:
        day = 9500 * mode.dated
        finish(saves, play(saves, start(saves, new_run(mode, 1, day)), 20))
        pause(saves, play(saves, start(saves, new_run(mode, 2, day)), 15, random.Random(1)))
    return chip


def full_chip(modes=FIRST_MODES):
    """Every record of every mode taken, and a large run of each of `modes`."""
    chip = Chip()
    saves = Saves(chip)
    saves.settings[:] = range(1, 25)
    saves.save_settings()
    for mode in PLAYABLE_MODES:
        for i in range(40 if mode.dated else 5):
            finished(saves, mode, 2**30 + i, (9000 + i) * mode.dated)
    for mode in modes:
        play(saves, start(saves, crowded_run(mode, 9600 * mode.dated)), 2)
    return chip


@cache
def fullest_chip():
    """Every record and mark taken, and a run of every mode. Copy it before changing it."""
    chip = full_chip(modes=[])
    saves = Saves(chip)
    for key, index in enumerate([63, 7, 7, 159, 63, 1535]):
        saves.mark(key, index)
    for mode in PLAYABLE_MODES:
        run = start(saves, new_run(mode) if mode.is_match else crowded_run(mode))
        play(saves, run, 0 if mode.is_match else 25)
    return chip
