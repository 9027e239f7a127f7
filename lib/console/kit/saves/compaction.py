"""Compaction: all that is still live, written over the log with one erase."""

from __future__ import annotations

from ...core.saves.bits import Writer
from ...core.saves.log import ABANDON, BIT, MOVE, PAGE, RESULT, RUN, SETTINGS, UNKNOWN, VALUE, entry
from ...core.saves.scan import BASE_SIZE, base_entry
from ...registry import MODES, SAVED_FEWER_RACES_SEEN
from ..dates import LAST_DAY
from .journal import snapshot
from .records import RACES_KEPT, Records
from .replay import kept_replays
from .run_entry import read_journal
from .runs import restore

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...core.contracts import GameContract
    from ...core.run import Run
    from ...core.saves import Saves
    from ...core.saves.log import Log
    from ...registry import Mode

    LoadContract = Callable[[Mode], GameContract[Any]]

#: No compacted log is longer, so there is always room to play on.
MOST_BYTES = 3456
# Copying moves needs no engine. With more in all, or in a longer log, they become new snapshots.
_MOST_MOVES = 160
_BYTES_WITH_MOVES = 1200
# The races of a mode and the bytes of its calendar, with the longest log that may have so many.
_ALLOWANCES = ((RACES_KEPT, 272, 2600), (1, 272, 2600), (1, 144, MOST_BYTES))

RACES_DROPPED = "While the saves are this full, each daily keeps only the race of its latest best."
MEDALS_DROPPED = "A calendar is full. The medals furthest from the dates that you play have gone."
RUNS_DROPPED = "The saves were too full. The oldest runs, or another program's data, have gone."


def compacted(
    saves: Saves,
    playing: Run | None,
    load_contract: LoadContract,
    free_games: Callable[[], None] = lambda: None,
) -> tuple[bytes, list[str]]:
    """The shortest log that says the same, and a notice of anything that it does not say.

    `playing` is the run in the heap, if there is one. Unknown kinds and modes are copied.
    A suspended run with many moves needs its game, which is freed before the rest needs the heap.
    """
    log = saves.log
    log.scan()  # The last compaction may have ended with an error before it could do this.
    if playing and (playing.game.over or not playing.is_saved):
        playing = None
    runs = _runs(saves, playing, load_contract)
    free_games()
    parts = _small_entries(saves)
    unknown = [log.read(at) for at in log.find(UNKNOWN)]
    size = BASE_SIZE + sum([len(part) for part in parts + runs])
    for races, calendar_size, most in _ALLOWANCES:
        notices: list[str] = []
        pages = [_page(saves, mode, races, calendar_size, notices) for mode in MODES.values()]
        if size + sum([len(page) for page in pages]) <= most:
            break
    if RACES_DROPPED in notices:  # It states a rule, so it is said once and not every day.
        if saves.get(SAVED_FEWER_RACES_SEEN):
            notices = [notice for notice in notices if notice != RACES_DROPPED]
        else:
            parts.append(entry(VALUE, bytes((SAVED_FEWER_RACES_SEEN, 1))))

    # Only other programs' entries can make this too long. The oldest of them are left out first.
    parts += pages
    room = MOST_BYTES - BASE_SIZE
    unknown.reverse()
    for group in (parts, runs, unknown):
        for i, part in enumerate(group):
            if len(part) > room:
                group[i] = b""
                notices.append(RUNS_DROPPED)
            else:
                room -= len(part)
    unknown.reverse()
    runs.reverse()
    image = b"".join(parts + unknown + runs)
    return base_entry(image) + image, sorted(set(notices))


def _small_entries(saves: Saves) -> list[bytes]:
    """The settings, the values, and the records of unknown modes."""
    log = saves.log
    settings = bytes(saves.settings).rstrip(b"\0")
    parts = [entry(SETTINGS, settings)] if settings else []
    for key in sorted(set(log.keys(VALUE, BIT))):
        value = saves.get(key)
        if value:
            parts.append(entry(VALUE, bytes((key,)) + value))
    for number in sorted(set(log.keys(PAGE, PAGE) + log.keys(RESULT, RESULT))):
        if number not in MODES:
            page, results = Records(saves).entries(number)
            pages = [at for at in log.find(PAGE, number) if at == page]
            parts += [log.read(at) for at in pages + results]
    return parts


def _runs(saves: Saves, playing: Run | None, load_contract: LoadContract) -> list[bytes]:
    """Each run with its moves, the latest first."""
    log = saves.log
    found = [(n, at) for n, at in log.runs() if not (playing and playing.mode.number == n)]
    parts = [entry(RUN, snapshot(playing))] if playing else []
    last = log.keys(RUN, RESULT)[-1:]
    if last and not playing and last[0] not in dict(found):
        parts.append(entry(ABANDON, bytes(last)))  # This keeps which mode was played last.
    most_moves = (
        _MOST_MOVES // max(1, len(found)) if log.compacted_size() < _BYTES_WITH_MOVES else 4
    )
    for number, at in found:
        parts.append(_run(log, number, at, most_moves, load_contract))
    return parts


def _run(log: Log, number: int, at: int, most_moves: int, load_contract: LoadContract) -> bytes:
    """Too many moves are made into a new snapshot, if the mode is known and the run not over."""
    first, journal = log.read(at), read_journal(log, log.gaps(number))
    if len(journal) > most_moves * MOVE and number in MODES:
        run = restore(MODES[number], load_contract(MODES[number]), first, journal)
        if run and not run.game.over:
            return entry(RUN, snapshot(run))
    return first + journal


def _page(saves: Saves, mode: Mode, most_races: int, most_bytes: int, notices: list[str]) -> bytes:
    records = Records(saves).of(mode)
    if not (any(records.totals) or records.best or records.days):
        return b""
    races = records.races[-most_races:]
    recent = sorted([day for day, _ in records.days]) or [LAST_DAY]
    calendar, is_cut = records.calendar.pack(most_bytes, recent[len(recent) // 2])
    notices += [RACES_DROPPED] * (races != records.races) + [MEDALS_DROPPED] * is_cut
    best, latest = kept_replays(saves.log, records)

    numbers = records.totals + [records.last_rank, len(records.best), len(records.days), len(races)]
    previous = 0
    for points, day, first, second in reversed(records.best):
        numbers += (points - previous, day, first, second)
        previous = points
    previous = 0
    for day, points in records.days:
        numbers += ((day - previous) % (LAST_DAY + 1), points)
        previous = day
    out = Writer()
    out.put(mode.number, 8)
    for number in numbers + [len(calendar)]:
        out.number(number)
    out.put_bytes(calendar)
    for number, data in races + [best] + [latest] * (latest != best):
        out.number(number)
        out.number(len(data))
        out.put_bytes(data)
    return entry(PAGE, out.body().rstrip(b"\0"))
