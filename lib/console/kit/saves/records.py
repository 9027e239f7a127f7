"""The records: each mode's page in the log, brought up to date with the results that follow it."""

from __future__ import annotations

from ...core.saves.log import CHECK, HEAD, PAGE, RECORDS, RESULT, RUN
from ...core.saves.reader import Reader
from ...registry import MODES
from ..dates import LAST_DAY
from .calendar import Calendar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from ...core.saves import Saves
    from ...registry import GameEntry, Mode

    Score = tuple[int, int, int, int]

RANKS = 5
RACES_KEPT = 4  # In a dated mode, those of the dates whose best was set last.
_TOTALS = 11  # Runs, pieces, points, and eight counts of the game's own.
_MOST_DATES = 32


class ModeRecords:
    """One mode's records.

    `best` has (points, day, first figure, second figure), the best first. In a mode with levels,
    the day stands for the first level less 1. `totals` has runs, pieces, points and the game's
    counts. `days` has (day, best points), the last played at the end, and `races` has (day, trace).
    `last_rank` is the rank among the best of the latest result, or 0. In a dated mode a run is
    ranked against its own date alone, so it is 1 or 0.

    replay.py reads `page_replays`, and the (points, pieces, address) in `new_results`.
    """

    def __init__(self, mode: Mode) -> None:
        self.mode = mode
        self.best: list[Score] = []
        self.days: list[tuple[int, int]] = []
        self.totals = [0] * _TOTALS
        self.last_rank = 0
        self.calendar = Calendar()
        self.races: list[tuple[int, bytes]] = []
        self.page_replays = [(0, b""), (0, b"")]
        self.new_results: list[tuple[int, int, int]] = []

    def wins_and_losses(self) -> list[int]:
        """A match has these as the first two of its game's counts."""
        return self.totals[3:5]

    def best_on(self, day: int) -> int | None:
        """The score to beat: in a dated mode, on that date. None if it has none or is not kept."""
        for points, its_day, _, _ in self.best:
            if its_day == day or not self.mode.dated:
                return points
        for its_day, points in self.days:
            if its_day == day:
                return points
        return None

    def race(self, day: int) -> bytes:
        """The trace of the run that has `best_on` a date, or nothing."""
        return dict(self.races).get(day, b"")

    def read_old_page(self, source: Reader) -> None:
        """Up to version 2 a day has 16 bits, and the scores are all that says what was earned."""
        self.totals = source.numbers(_TOTALS)
        best = [_score(source) for _ in range(source.below(RANKS + 1, 8))]
        source.require(all(best[i - 1][0] >= best[i][0] for i in range(1, len(best))))
        self.best = best
        count = source.below(_MOST_DATES + 1, 8)
        days = [(source.below(LAST_DAY + 1, 16), source.numbers(1)[0]) for _ in range(count)]
        self.days = [(day, max(points, self.best_on(day) or 0)) for day, points in days]
        if self.mode.dated:
            for day, points in self.days + [(score[1], score[0]) for score in self.best]:
                self.calendar.award(day, self.mode.medal(points))

    def read_page(self, source: Reader) -> None:
        self.totals = source.numbers(_TOTALS)
        self.last_rank, ranks, dates, races = source.numbers(4)
        source.require(ranks <= RANKS and dates <= _MOST_DATES and races <= RACES_KEPT)
        points = 0
        for _ in range(ranks):  # From the lowest up.
            gain, day, first, second = source.numbers(4)
            points += gain
            source.require(day <= LAST_DAY)
            self.best.insert(0, (points, day, first, second))
        numbers = source.numbers(2 * dates)
        day = 0
        for i in range(0, len(numbers), 2):
            day = (day + numbers[i]) % (LAST_DAY + 1)
            self.days.append((day, numbers[i + 1]))
        self.calendar = Calendar(source.take_bytes(source.number()))
        self.races = [_numbered_bytes(source) for _ in range(races)]
        best, latest = _numbered_bytes(source), _numbered_bytes(source)
        self.page_replays = [best, latest if latest[1] else best]

    def add_result(self, body: bytes, address: int) -> None:
        source = Reader(body)
        points, day = source.numbers(1)[0], source.below(LAST_DAY + 1, 16)
        counts = source.numbers(_TOTALS)  # The two figures, the pieces, and the game's own.
        mode, totals = self.mode, self.totals
        totals[0] += 1
        totals[1] += counts[2]
        totals[2] += points
        for i in range(3, _TOTALS):
            totals[i] += counts[i]
        if mode.is_match:
            return
        if mode.move_bits and counts[2]:
            self.new_results.append((points, counts[2], address))
        before = self.best_on(day) if mode.dated else None
        # Of equal scores the earlier stays ahead, and no points earn no rank.
        rank = len(self.best) + 1
        while rank > 1 and self.best[rank - 2][0] < points:
            rank -= 1
        self.last_rank = rank if points and rank <= RANKS else 0
        if self.last_rank:
            self.best.insert(rank - 1, (points, day, counts[0], counts[1]))
            del self.best[RANKS:]
        if mode.dated:
            self._add_date(day, points, before)
        if self.last_rank == 1:
            trace = source.rest()
            races = [race for race in self.races if mode.dated and race[0] != day]
            self.races = (races + [(day, trace)] if trace else races)[-RACES_KEPT:]

    def _add_date(self, day: int, points: int, before: int | None) -> None:
        """If a date's best is no longer kept, only a rank or a better medal proves a new one."""
        medal, old_medal = self.mode.medal(points), self.calendar.medal(day)
        self.calendar.award(day, medal)
        if before is None and medal <= old_medal and not self.last_rank:
            return
        self.last_rank = int(points > (before or 0))
        others = [each for each in self.days if each[0] != day]
        self.days = (others + [(day, max(points, before or 0))])[-self.mode.dates_kept :]


def _score(source: Reader) -> Score:
    points, day = source.numbers(1)[0], source.below(LAST_DAY + 1, 16)
    first, second = source.numbers(2)
    return points, day, first, second


def _numbered_bytes(source: Reader) -> tuple[int, bytes]:
    number, size = source.numbers(2)
    return number, source.take_bytes(size)


class Records:
    """The records in the saves. A mode's are read only when they are asked for."""

    def __init__(self, saves: Saves) -> None:
        self._log = saves.log

    def of(self, mode: Mode) -> ModeRecords:
        log = self._log
        page, results = self.entries(mode.number)
        records = ModeRecords(mode)
        try:
            if page >= 0:
                _read_page(records, log.read(page))
        except ValueError:
            pass  # What was read before the invalid field is kept.
        for at in results:
            try:
                records.add_result(log.body(at)[1:], at)
            except ValueError:
                continue  # One invalid entry does not cost the others.
        return records

    def entries(self, number: int) -> tuple[int, list[int]]:
        """The address of the entry with a mode's page or -1, and those of its results since."""
        log = self._log
        page = max(log.last(RECORDS), log.last(PAGE, number))
        return page, [at for at in log.find(RESULT, number) if at > page]

    def has_any(self, game: GameEntry) -> bool:
        """Whether a run of a game has ever been finished. It is quick, as it reads no record."""
        return any(self.entries(mode.number) != (-1, []) for mode in game.modes)

    def last_played(self) -> Mode | None:
        played = [number for number in self._log.keys(RUN, RESULT) if number in MODES]
        return MODES[played[-1]] if played else None


def _read_page(records: ModeRecords, entry: bytes) -> None:
    source = Reader(entry[HEAD:-CHECK])
    if entry[2] & 15 == PAGE:
        source.take(8)
        (records.read_page if entry[1] > 2 else records.read_old_page)(source)
        return
    for _ in range(source.take(8)):  # Version 1 has all the pages in one entry.
        if source.take(8) == records.mode.number:
            records.read_old_page(source)
            return
        ModeRecords(records.mode).read_old_page(source)


class CachedRecords(Records):
    """Records that are read only once each, for a screen that does not change them."""

    def __init__(self, saves: Saves) -> None:
        super().__init__(saves)
        self._read: dict[int, ModeRecords] = {}

    def of(self, mode: Mode) -> ModeRecords:
        if mode.number not in self._read:
            self._read[mode.number] = super().of(mode)
        return self._read[mode.number]

    def read_ahead(self, modes: Iterable[Mode]) -> Iterator[None]:
        """Background work that reads one mode a step, so that no later key waits for it."""
        for mode in modes:
            yield
            self.of(mode)
