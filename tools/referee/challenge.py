"""Reads a link or a shared line, and plays its replay through to see that it is legal.

The browser runs this file too, so it keeps to what MicroPython has.
"""

from __future__ import annotations

from binascii import a2b_base64, unhexlify

from console.kit.dates import parse_day
from console.kit.replays.share_text import CHECK_DIGITS, check_digits
from console.kit.saves.replay import Replay
from console.kit.saves.run_entry import SEED_SIZE
from console.kit.saves.runs import deal
from console.registry import GAMES, import_by_name
from engine.game import BACK, LEFT, RIGHT, SOFT, TURN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from console.registry import Mode
    from engine.game import Game

#: The longest text that is read. The longest replay makes a link's words 600 letters long.
MOST_LETTERS = 2000

_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
_PUNCTUATION = ".,;:!?)]}>'\"\u201d\u2019"  # What a sentence may put after a link.
_SPELLINGS = (("&amp;", "&"), ("%26", "&"), ("%3D", "="), ("%23", "#"), ("%20", ""), ("+", ""))


class Challenge:
    """What a text says. Making one raises ValueError with what is wrong with it.

    `mode` and `day` are None, and `seed` and `replay` are empty, where it does not give them.
    `claim` is the score that it states. Only `play` shows whether a replay is legal.
    """

    def __init__(self, text: str) -> None:
        words = _words(text)
        games = {game.name: game for game in GAMES}
        if words.get("game", "").lower() not in games:
            raise ValueError("the games are " + " and ".join([game.name for game in GAMES]))
        self.game = games[words["game"].lower()]
        self.mode = self._find_mode(words.get("mode", "").lower(), bool(words.get("date")))
        self.day = parse_day(words.get("date", ""))
        if words.get("date") and (self.day is None or not (self.mode and self.mode.dated)):
            raise ValueError("a daily's date is written as 2026-09-07, in the years 2000 to 2099")
        seed, score = words.get("seed", "").lower(), words.get("score", "0")
        if seed and (len(seed) != 2 * SEED_SIZE or seed.strip("0123456789abcdef")):
            raise ValueError(f"a seed is {2 * SEED_SIZE} hexadecimal digits")
        if not 0 < len(score) <= 15 or score.strip("0123456789"):
            raise ValueError("its score is not a number")
        self.seed, self.claim = unhexlify(seed), int(score)
        self.replay = _replay_bytes(words["replay"]) if "replay" in words else b""

    def _find_mode(self, label: str, has_date: bool) -> Mode | None:
        for mode in self.game.modes:
            if label == mode.label.lower() or (has_date and mode.dated and not label):
                return mode
        if label:
            labels = ", ".join([mode.label.lower() for mode in self.game.modes])
            raise ValueError(f"the modes of {self.game.title} are {labels}")
        return None

    def play(self, on_lock: Callable[[Game, int, int, int], None] | None = None) -> Game:
        """The game after the replay. `on_lock` gets the game, pose, x and y before each lock."""
        replay = Replay(self.replay)
        if (replay.mode, replay.day, replay.seed) != (self.mode, self.day or 0, self.seed):
            raise ValueError("it was altered: its replay is of another mode, date or seed")
        contract = import_by_name(replay.mode.contract)
        game = deal(replay.mode, contract, replay.day, replay.seed).game
        for number, move in enumerate(replay.moves, 1):
            if game.over:
                raise ValueError(f"move {number} is illegal, as the game has ended")
            found = contract.placement(game, move)
            if not found:
                raise ValueError(f"move {number} is illegal, as its piece does not fit there")
            holds, pose, x, y = found
            if holds:
                game.hold()
            if not _can_reach(game, pose, x, y):
                raise ValueError(f"move {number} is illegal, as no keys bring its piece there")
            if on_lock:
                on_lock(game, pose, x, y)
            game.place(pose, x, y)
            game.finish_resolution()
        # A run that was banked in mid-chain has fewer points than its replay.
        if self.claim > game.score:
            raise ValueError(
                f"it was altered: it claims {self.claim} points, and earns {game.score}"
            )
        return game


def _words(text: str) -> dict[str, str]:
    """The names and values of the link in a text, which may have other words round it."""
    if len(text) > MOST_LETTERS:
        raise ValueError(f"it is over the limit of {MOST_LETTERS} letters")
    for spelling, plain in _SPELLINGS:
        text = text.replace(spelling, plain)
    parts = text.replace("#", " ").replace("?", " ").split()
    for part in reversed(parts):
        pairs = [word.partition("=") for word in part.rstrip(_PUNCTUATION).split("&")]
        words = {name.lstrip("([<'\"\u201c").lower(): value for name, _, value in pairs}
        if "game=" in part.lower() or "date=" in part.lower():
            return words
    raise ValueError("it is no Pocketwell link, which has game=fusegrain or game=squares in it")


def _replay_bytes(text: str) -> bytes:
    letters = text[:-CHECK_DIGITS]
    if any(letter not in _ALPHABET for letter in text):
        raise ValueError("its replay was altered: it has a letter that no replay has")
    whole = letters[: len(letters) - (len(letters) % 4 == 1)].replace("-", "+").replace("_", "/")
    data = a2b_base64(whole.encode() + b"=" * (-len(whole) % 4))
    fault = ""
    try:
        Replay(data)
    except ValueError as error:
        fault = str(error)
    if not data or fault == "it is cut short":
        raise ValueError("its replay is cut short")
    if text[-CHECK_DIGITS:] != check_digits(letters):
        raise ValueError("its replay was altered, or has lost its end")
    if fault:
        raise ValueError("its replay is illegal: " + fault)
    return data


def _can_reach(game: Game, pose: int, x: int, y: int) -> bool:
    """Whether keys can bring the piece to rest at a place, given time. This moves the piece."""
    waiting = [(game.pose, game.x, game.y, game.landing)]
    seen = set(waiting)
    while waiting:
        # The nearest state comes first, so a plain drop takes only a few steps.
        waiting.sort(key=lambda at: -(abs(at[1] - x) + 3 * (at[0] != pose)))
        state = waiting.pop()
        if (state[0], state[1], state[3]) == (pose, x, y):
            return True
        for action in (SOFT, LEFT, RIGHT, TURN, BACK):
            game.pose, game.x, game.y, game.landing = state
            game.press(action)
            game.release(action)
            after = game.pose, game.x, game.y, game.landing
            if after not in seen:
                seen.add(after)
                waiting.append(after)
    return False
