"""The way from a link into a game, and from a result back to a link."""

from __future__ import annotations

from console.kit.dates import date_text, parse_day
from console.registry import DATE_PICKER, GAMES, READY, game_of
from engine.game import FINISHED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from console.core.console import Console
    from console.core.run import Run


def follow(console: Console, name: str, date: str) -> str:
    """Open a game's ready screen, or its daily on `date`. Returns what is wrong, or nothing."""
    games = {game.name: game for game in GAMES}
    game = games.get(name.strip().lower())
    if game is None:
        return "the games are " + " and ".join([each.name for each in GAMES])
    dailies = [mode for mode in game.modes if mode.dated]
    day = parse_day(date)
    if date and (day is None or not dailies):
        return "a daily's date is written as 2026-09-07, in the years 2000 to 2099"
    console.game_module = game.contract
    console.open(READY, game)
    if date:
        console.open(DATE_PICKER, dailies[0], day)
    return ""


def result(run: Run) -> dict[str, str]:
    """A finished run as a line of `text`, with the `game` and the `date` of its link."""
    game, mode = game_of(run.mode), run.mode
    date = date_text(run.day) if mode.dated else ""
    words = ["Pocketwell", game.title, "" if mode.title == game.title else mode.title, date]
    facts = [_counted(run.game.score, "point"), _counted(run.game.pieces, "piece")]
    if mode.opponent_strength:
        facts.insert(0, "won" if run.game.over == FINISHED else "lost")
    if run.coached:
        facts.append("coached")
    text = " ".join([word for word in words if word]) + ": " + ", ".join(facts)
    return {"text": text, "game": game.name, "date": date}


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")
