"""What 4,096 saved bytes hold, as the firmware's own code reads them."""

from console.core.saves import Saves
from console.core.saves.damage import may_be_half_erased
from console.core.saves.log import Log
from console.core.saves.ram import Ram
from console.kit.dates import date_text
from console.kit.saves.compaction import compacted
from console.kit.saves.records import ModeRecords, Records
from console.kit.saves.runs import resume
from console.registry import GAMES, MODES, GameEntry, Mode

from ...common.savefile import SIZE
from .checks import contract_of, damage


def for_board(data: bytes) -> bytes:
    """The bytes to restore: the same, unless they are damaged or look like an interrupted erase.

    Those are compacted, so that a second copy on the board's drive can never take their place.
    """
    if not (damage(data) or may_be_half_erased(Log(Ram(data)))):
        return data
    return compacted(Saves(Ram(data)), None, contract_of)[0].ljust(SIZE, b"\xff")


def describe(data: bytes) -> list[str]:
    saves = Saves(Ram(data))
    records = {number: Records(saves).of(mode) for number, mode in MODES.items()}
    sections = {"Suspended runs": _suspended(saves)}
    for game in GAMES:
        for mode in game.modes:
            sections |= _scores(game, mode, records[mode.number])
    for game in GAMES:
        solo = [records[mode.number].totals for mode in game.modes if not mode.is_match]
        totals = [sum(column) for column in zip(*solo, strict=True)]
        if any(totals):
            rows = zip(game.totals, totals, strict=False)
            sections[f"Totals: {game.title}"] = [f"{name:<12} {n:>13,}" for name, n in rows]
        sections[f"Matches: {game.title}"] = [
            "{}: won {:,}, lost {:,}".format(mode.title, *records[mode.number].totals[3:5])
            for mode in game.modes
            if mode.is_match and records[mode.number].totals[0]
        ]
    lines = []
    for title, section in sections.items():
        if section:
            lines += ["", title, *(f"  {row}" for row in section)]
    return lines[1:] or ["No records and no suspended runs."]


def _scores(game: GameEntry, mode: Mode, records: ModeRecords) -> dict[str, list[str]]:
    first, second = (name.lower() for name in game.figures)
    best = [
        f"{place}. {score:>11,}  {first} {one:,}, {second} {two:,}"
        + (f"  {date_text(day)}" if mode.dated else "")
        for place, (score, day, one, two) in enumerate(records.best, 1)
    ]
    days = [f"{date_text(day)}  {score:>11,}" for day, score in sorted(records.days, reverse=True)]
    return {f"Best scores: {mode.title}": best, f"Dates: {mode.title}": days}


def _suspended(saves: Saves) -> list[str]:
    rows = []
    for number, day in saves.suspended():
        mode = MODES[number]
        name = f"{mode.title} {date_text(day)}" if mode.dated else mode.title
        run = resume(saves, mode, contract_of(mode))
        facts = f"score {run.game.score:,}, pieces {run.game.pieces:,}" if run else "damaged"
        rows.append(f"{name}: {facts}" + (", coached" if run and run.coached else ""))
    return rows
