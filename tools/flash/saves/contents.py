"""What 4,096 saved bytes hold, as the firmware's own code reads them."""

from console.core.saves import Saves
from console.core.saves.log import Log
from console.core.saves.ram import Ram
from console.core.saves.scan import may_be_half_erased
from console.kit.dates import LAST_DAY, date_text
from console.kit.saves.compaction import compacted
from console.kit.saves.records import ModeRecords, Records
from console.kit.saves.replay import Replay, kept_replays
from console.kit.saves.runs import resume
from console.kit.ui.medals import MEDAL_NAMES
from console.registry import GAMES, MODES, GameEntry, Mode, game_of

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
            sections[f"Replays: {_title(mode)}"] = _replays(saves, records[mode.number])
    for game in GAMES:
        solo = [records[mode.number].totals for mode in game.modes if not mode.is_match]
        totals = [sum(column) for column in zip(*solo, strict=True)]
        if any(totals):
            rows = zip(game.totals, totals, strict=False)
            sections[f"Totals: {game.title}"] = [f"{name:<12} {n:>13,}" for name, n in rows]
        sections[f"Matches: {game.title}"] = [
            "{}: won {:,}, lost {:,}".format(mode.title, *records[mode.number].wins_and_losses())
            for mode in game.modes
            if mode.is_match and records[mode.number].totals[0]
        ]
    lines = []
    for title, section in sections.items():
        if section:
            lines += ["", title, *(f"  {row}" for row in section)]
    return lines[1:] or ["No records and no suspended runs."]


def _title(mode: Mode) -> str:
    """A mode's title alone, such as Daily, does not say which game it is of."""
    game = game_of(mode).title
    return game if mode.title == game else f"{game} {mode.title}"


def _scores(game: GameEntry, mode: Mode, records: ModeRecords) -> dict[str, list[str]]:
    first, second = (name.lower() for name in game.figures)
    best = [
        f"{rank}. {score:>11,}  {first} {one:,}, {second} {two:,}"
        + (f"  {date_text(day)}" if mode.dated else f", from level {day + 1}" if day else "")
        + (f"  {MEDAL_NAMES[mode.medal(score)]}" if mode.medal(score) else "")
        for rank, (score, day, one, two) in enumerate(records.best, 1)
    ]
    days = []
    for day in sorted({*records.calendar.days(), *dict(records.days)}, reverse=True):
        if 0 <= day <= LAST_DAY:
            score = records.best_on(day)
            medal = max(records.calendar.medal(day), mode.medal(score or 0))
            notes = [MEDAL_NAMES[medal]] * bool(medal) + ["can be raced"] * bool(records.race(day))
            figure = "" if score is None else f"{score:,}"
            days.append(f"{date_text(day)}  {figure:>11}  {', '.join(notes)}".rstrip())
    return {f"Best scores: {_title(mode)}": best, f"Dates: {_title(mode)}": days}


def _replays(saves: Saves, records: ModeRecords) -> list[str]:
    rows = []
    for name, (score, data) in zip(
        ("Best", "Latest"), kept_replays(saves.log, records), strict=True
    ):
        if data:
            replay = Replay(data)
            deal = date_text(replay.day) if replay.mode.dated else f"seed {replay.seed.hex()}"
            rows.append(f"{name}: score {score:,}, moves {len(replay.moves)}, {deal}")
    return rows


def _suspended(saves: Saves) -> list[str]:
    rows = []
    for number, day in saves.suspended():
        mode = MODES[number]
        name = f"{_title(mode)} {date_text(day)}" if mode.dated else _title(mode)
        run = resume(saves, mode, contract_of(mode))
        facts = f"score {run.game.score:,}, pieces {run.game.pieces:,}" if run else "damaged"
        facts += f", from level {run.level}" if run and run.level > 1 else ""
        rows.append(f"{name}: {facts}" + (", coached" if run and run.coached else ""))
    return rows
