"""The records: each mode's page in the log, brought up to date with the results that follow it."""

from __future__ import annotations

from ...core.saves.log import PAGE, RECORDS, RESULT
from ..dates import LAST_DAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from ...core.saves import Saves
    from ...registry import Mode

    Score = tuple[int, int, int, int]

PLACES = 5
_TOTALS = 11  # Runs, pieces, points, and eight counts of the game's own.
_NUMBER_BITS = 56


class Fields:
    """A reader of fields that are all of whole bytes, which is many times as quick as `Reader`."""

    def __init__(self, body: bytes) -> None:
        self._bytes = iter(body)

    def numbers(self, count: int) -> list[int]:
        values = [0] * count
        i = shift = 0
        for byte in self._bytes:
            values[i] |= (byte & 0x7F) << shift
            if byte < 0x80:
                i += 1
                shift = 0
                if i == count:
                    break
            else:
                shift += 7
                if shift == _NUMBER_BITS:
                    raise ValueError("damaged save")
        return values

    def byte(self, most: int = 0xFF) -> int:
        for byte in self._bytes:
            if byte > most:
                raise ValueError("damaged save")
            return byte
        return 0

    def day(self) -> int:
        day = self.byte() | self.byte() << 8
        if day > LAST_DAY:
            raise ValueError("damaged save")
        return day

    def score(self) -> Score:
        points, day = self.numbers(1)[0], self.day()
        first, second = self.numbers(2)
        return points, day, first, second


class ModeRecords:
    """One mode's records.

    `best` has (points, day, first figure, second figure), the best first. `days` has (day, best
    points), the last played at the end. `totals` has runs, pieces, points and the game's counts.
    `last_place` is the place among the best of the latest result, or 0.
    """

    def __init__(self) -> None:
        self.best: list[Score] = []
        self.days: list[tuple[int, int]] = []
        self.totals = [0] * _TOTALS
        self.last_place = 0

    def wins_and_losses(self) -> list[int]:
        """A mode with an opponent has these as the first two of its game's counts."""
        return self.totals[3:5]

    def read(self, source: Fields) -> None:
        self.totals = source.numbers(_TOTALS)
        self.best = [source.score() for _ in range(source.byte(PLACES))]
        self.days = [(source.day(), source.numbers(1)[0]) for _ in range(source.byte(32))]

    def add_result(self, mode: Mode, source: Fields) -> None:
        score = source.score()
        points, day = score[0], score[1]
        counts = source.numbers(_TOTALS - 2)
        totals = self.totals
        totals[0] += 1
        totals[1] += counts[0]
        totals[2] += points
        for i in range(3, _TOTALS):
            totals[i] += counts[i - 2]
        # Of equal scores the earlier stays ahead. No points earn no place, and nor does a match.
        place = len(self.best) + 1
        while place > 1 and self.best[place - 2][0] < points:
            place -= 1
        self.last_place = place if points and place <= PLACES and not mode.is_match else 0
        if self.last_place:
            self.best.insert(place - 1, score)
            self.best = self.best[:PLACES]
        if mode.dated:
            for old in self.days:
                if old[0] == day:
                    points = max(points, old[1])
                    self.days.remove(old)
                    break
            self.days = self.days[1 - mode.dates_kept :] + [(day, points)]


class Records:
    """The records in the saves. A mode's are read only when they are asked for."""

    def __init__(self, saves: Saves) -> None:
        self._log = saves.log

    def of(self, mode: Mode) -> ModeRecords:
        records = self.page(mode.number)
        for at in self.results(mode.number):
            try:
                records.add_result(mode, Fields(self._log.body(at)[1:]))
            except ValueError:
                continue  # One invalid entry does not cost the others.
        return records

    def page(self, number: int) -> ModeRecords:
        """A mode's records as of the last compaction or erasure."""
        log = self._log
        whole, page = log.last(RECORDS), log.last(PAGE, number)
        records = ModeRecords()
        try:
            if page > whole:
                source = Fields(log.body(page)[1:])
                records.read(source)
                records.last_place = source.byte(PLACES)
            elif whole >= 0:  # Version 1 has all the pages in this one entry.
                source = Fields(log.body(whole))
                for _ in range(source.byte()):
                    found = source.byte() == number
                    (records if found else ModeRecords()).read(source)
                    if found:
                        break
        except ValueError:
            pass  # What was read before the invalid field is kept.
        return records

    def results(self, number: int) -> list[int]:
        """The addresses of a mode's results that are not in its page."""
        log = self._log
        start = max(log.last(RECORDS), log.last(PAGE, number))
        return [at for at in log.find(RESULT, number) if at > start]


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
