"""The results as Markdown tables: each figure beside its budget, and the cases behind a figure."""

from collections.abc import Iterable
from math import inf

from .budgets import GAMES, LINES, Line
from .plan import Results

#: Each row by its first cell, and each of its cells by the title of its column.
Table = dict[str, dict[str, str]]

_MOST_CASES = 40


class Report:
    """The results of some handhelds, with a column for each."""

    def __init__(self, results: Results) -> None:
        self._results = results
        self._kinds = {title: kind for title, kind, _ in results}

    def missed(self) -> list[Line]:
        """The lines that miss their budget, or broke, in some column."""
        return [line for line in LINES if any("**" in cell for cell in self._cells(line).values())]

    def summary(self) -> Table:
        return {
            line.title: {f"Budget, {kind}": _budget(line, kind) for kind in self._kinds.values()}
            | cells
            for line in LINES
            if (cells := self._cells(line))
        }

    def cases(self, line: Line) -> Table:
        """The largest figure comes first."""
        samples = [each for found in self._results.values() for each in found]
        samples.sort(key=lambda each: -each.value)
        cases = dict.fromkeys(each.case for each in samples if each.quantity == line.quantity)
        return {case: self._cells(line, case) for case in list(cases)[:_MOST_CASES]}

    def _cells(self, line: Line, case: str | None = None) -> dict[str, str]:
        """A cell has a figure for each game, or one for all. One that misses its budget is bold."""
        cells = {}
        for title, kind in self._kinds.items():
            texts = []
            for game in (*GAMES, ""):
                samples = self._results.get((title, kind, game), ())
                values = [
                    each.value
                    for each in samples
                    if each.quantity == line.quantity and case in (None, each.case)
                ]
                if inf in values:
                    texts.append("**broke**")
                elif values:
                    text = _number(figure := line.summary(values), line.unit)
                    texts.append(text if line.allows(figure, kind, game) else f"**{text}**")
            if texts:
                cells[title] = " / ".join(texts)
        return cells


def markdown(title: str, table: Table, columns: Iterable[str] = ()) -> str:
    """The columns are in the order given, or else in that in which they are first met."""
    columns = list(columns or dict.fromkeys(column for row in table.values() for column in row))
    rows = [[title, *columns]]
    rows += [[name, *(row.get(each, "") for each in columns)] for name, row in table.items()]
    first, *widths = (max(3, *map(len, column)) for column in zip(*rows, strict=True))
    rows.insert(1, ["-" * first, *("-" * (width - 1) + ":" for width in widths)])
    lines = ([name.ljust(first), *map(str.rjust, cells, widths)] for name, *cells in rows)
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def _budget(line: Line, kind: str) -> str:
    if (budget := line.budgets.get(kind)) is None:
        return ""
    numbers = " / ".join(
        f"{each:,g}" for each in (budget if isinstance(budget, tuple) else [budget])
    )
    return f"{numbers} {line.unit}" if line.unit else "works"


def _number(figure: float, unit: str) -> str:
    if not unit:
        return "works"
    places = 0 if unit == "B" or figure >= 100 else 2 if abs(figure) < 10 else 1
    return f"{figure:,.{places}f}"
