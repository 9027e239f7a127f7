"""The way from a link into a game, and from a result or a replay back to a link.

The firmware's modules are imported when they are needed, as the loader frees them with each app.
"""

from __future__ import annotations

from console.registry import DATE_PICKER, READY, REPLAY, RESULT, game_of
from engine.game import FINISHED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from console.core.console import Console
    from console.registry import Mode


def follow(console: Console, text: str, leave: Callable[[], None]) -> str:
    """Call `leave`, and go where a text says. If it leads nowhere, only return the cause."""
    from console.kit.saves.replay import encode

    from ...referee.challenge import Challenge

    try:
        challenge = Challenge(text)
        score = challenge.play().score if challenge.replay else challenge.claim
    except ValueError as error:
        return str(error)
    game, mode, replay = challenge.game, challenge.mode, challenge.replay
    if mode and challenge.seed and not (replay or mode.dated or mode.is_match):
        replay = encode(mode, 0, challenge.seed, [])
    leave()
    console.home()
    console.game_module = game.contract
    console.open(READY, game)
    if replay:
        console.open(REPLAY, "Challenge", score, replay)
    elif challenge.day is not None:
        console.open(DATE_PICKER, mode, challenge.day)
    return ""


def offer(console: Console) -> dict[str, str] | None:
    """The `text` and the link's `fragment` for the result or the replay in front, if one is."""
    app, values = console.route
    if app not in (RESULT, REPLAY):
        return None
    from console.kit.saves.replay import Replay, replay_of

    if app == RESULT and console.run:
        run, game = console.run, console.run.game
        facts = [_counted(game.score, "point"), _counted(game.pieces, "piece")]
        if run.mode.is_match:
            facts.insert(0, "won" if game.over == FINISHED else "lost")
        if not run.is_ranked:
            facts.append("coached" if run.coached else "no record")
        return _line(run.mode, run.day, run.seed, game.score, replay_of(run), facts)
    score, data = values[1:3]
    assert isinstance(score, int) and isinstance(data, bytes)
    replay = Replay(data)
    facts = [_counted(score, "point"), _counted(len(replay.moves), "piece")]
    return _line(replay.mode, replay.day, replay.seed, score, data, facts) if replay.moves else None


def _line(
    mode: Mode, day: int, seed: bytes, score: int, replay: bytes, facts: list[str]
) -> dict[str, str]:
    from console.kit.dates import date_text
    from console.kit.replays.share_text import link_words

    title = game_of(mode).title
    words = ["Pocketwell", title, "" if mode.title == title else mode.title]
    words.append(date_text(day) if mode.dated else "")
    text = " ".join([word for word in words if word]) + ": " + ", ".join(facts)
    return {"text": text, "fragment": link_words(mode, day, seed, score, replay)}


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")
