"""Compaction: all that is still live, written over the log with one erase."""

from __future__ import annotations

from ...core.saves.bits import Writer
from ...core.saves.damage import BASE_SIZE, base_entry
from ...core.saves.log import BIT, MOVE, PAGE, RESULT, RUN, SETTINGS, UNKNOWN, VALUE, entry
from ...registry import MODES
from .journal import snapshot
from .records import Records
from .runs import replay, saved_moves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...core.contracts import GameContract
    from ...core.run import Run
    from ...core.saves import Saves
    from ...registry import Mode
    from .records import ModeRecords

    LoadContract = Callable[[Mode], GameContract[Any]]

#: No compacted log is longer, so there is always room to play on.
MOST_BYTES = 3456
# Copying a run's moves needs no engine. Past either of these, they become a new snapshot.
_MOST_MOVES = 160
_CROWDED_BYTES = 1200
_PAGE_SIZE = 640


def compact(saves: Saves, playing: Run | None, load_contract: LoadContract) -> None:
    """Make room in the log. `playing` is the run in the heap, if there is one."""
    saves.log.scan()  # The last compaction may have ended with an error before it could do this.
    playing = None if playing and playing.game.over else playing
    saves.log.memory.replace(compacted(saves, playing, load_contract))
    saves.log.scan()


def compacted(saves: Saves, playing: Run | None, load_contract: LoadContract) -> bytes:
    """The shortest log that says the same. Kinds and modes that are not known here are copied."""
    log = saves.log
    parts = [entry(SETTINGS, bytes(saves.settings).rstrip(b"\0"))]
    parts += _records(saves)
    for key in sorted(set(log.keys(VALUE, BIT))):
        value = saves.get(key)
        if value:
            parts.append(entry(VALUE, bytes((key,)) + value))
    unknown = [log.read(at) for at in log.find(UNKNOWN)]

    runs = [
        (number, log.read(at), saved_moves(log, number))
        for number, at in log.runs()
        if not (playing and playing.mode.number == number)
    ]
    size = sum([len(part) for part in parts + unknown])
    size += sum([len(first) + len(moves) for _, first, moves in runs])
    most_moves = _MOST_MOVES if size < _CROWDED_BYTES else 4
    latest = [entry(RUN, snapshot(playing))] if playing else []
    for number, first, moves in runs:
        if len(moves) > most_moves * MOVE:
            latest.append(_shortened(number, first, moves, load_contract))
        else:
            latest.append(first + moves)

    # Only other programs' entries can make this too long. The oldest of them are left out first.
    room = MOST_BYTES - BASE_SIZE
    unknown.reverse()
    for group in (parts, latest, unknown):
        for i, part in enumerate(group):
            if len(part) > room:
                group[i] = b""
            else:
                room -= len(part)
    unknown.reverse()
    latest.reverse()
    image = b"".join(parts + unknown + latest)
    return base_entry(image) + image


def _records(saves: Saves) -> list[bytes]:
    records = Records(saves)
    parts = [_page(mode.number, records.of(mode)) for mode in MODES.values()]
    for number in sorted(set(saves.log.keys(PAGE, PAGE) + saves.log.keys(RESULT, RESULT))):
        if number not in MODES:
            parts.append(_page(number, records.page(number)))
            parts += [saves.log.read(at) for at in records.results(number)]
    return parts


def _page(number: int, records: ModeRecords) -> bytes:
    if not (any(records.totals) or records.best or records.days):
        return b""
    out = Writer(_PAGE_SIZE)
    out.put(number, 8)
    for total in records.totals:
        out.number(total)
    out.put(len(records.best), 8)
    for points, day, first, second in records.best:
        out.number(points)
        out.put(day, 16)
        out.number(first)
        out.number(second)
    out.put(len(records.days), 8)
    for day, points in records.days:
        out.put(day, 16)
        out.number(points)
    out.put(records.last_place, 8)
    return entry(PAGE, out.body())


def _shortened(number: int, first: bytes, moves: bytes, load_contract: LoadContract) -> bytes:
    """A run with its moves made into a new snapshot, if its mode is known and it is not over."""
    if number in MODES:
        run = replay(MODES[number], load_contract(MODES[number]), first, moves)
        if run and not run.game.over:
            return entry(RUN, snapshot(run))
    return first + moves
