"""Every app, game and mode, as one table.

Write a module's name as one whole string, as the build finds what goes on the drive by these.
"""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

HOME = "console.apps.home"
READY = "console.apps.ready"
DATE_PICKER = "console.apps.date_picker"
START_RUN = "console.apps.saves.start_run"
SUSPEND_RUN = "console.apps.saves.suspend_run"
PAUSE_MENU = "console.apps.pause"
RESULT = "console.apps.result"
RECORDS = "console.apps.records"
REPLAY = "console.apps.replays.menu"
VIEWER_MENU = "console.apps.replays.viewer_menu"
SHARE = "console.apps.replays.share"
SETTINGS = "console.apps.settings"
HARDWARE_TEST = "console.apps.hardware_test"
NOTICE = "console.apps.notice"
COMPACT_SAVES = "console.apps.saves.compact_saves"
CATALOG = "console.games.squares.catalog.app"
PRACTICE = "console.games.squares.practice.app"

# The keys of the small values and bit sets in the saves. A number is never reused.
SAVED_DAILY_DATE = 0
SAVED_FUSEGRAIN_GUIDE = 1
SAVED_SQUARES_GUIDE = 2
SAVED_PUZZLES = 3
SAVED_PRACTICE_4X4 = 4
SAVED_PRACTICE_6X6 = 5
SAVED_FEWER_RACES_SEEN = 14
SAVED_COPY_FAULT_SEEN = 15


class Mode:
    """A way to play a game, with its own records and its own suspended run.

    The saves know a mode by its `number`, so a number is never reused. `label` is its line on the
    ready screen, and `title` names it elsewhere. `limit` is its length in pieces, if it has one.
    A mode with an `opponent_strength` `is_match`. One with `dates_kept` is `dated`, and keeps its
    best score on that many dates. One that `has_levels` can start at a higher level.

    A mode with a limit may have four `medal_scores`, and then has a race too.
    `python -m pocketwell.content.medals` works them out. With `move_bits`, the size of a short
    move, it keeps replays. `contract` and `app` are its game's, unless they are given.
    """

    dates_kept = limit = opponent_strength = move_bits = 0
    has_levels = False
    medal_scores: tuple[int, ...] = ()
    contract = app = ""
    game = ""  # Its game's name, which GameEntry fills in.

    def __init__(self, number: int, label: str, title: str, **options: object) -> None:
        self.number = number
        self.label = label
        self.title = title
        for name, value in options.items():
            getattr(self, name)  # A misspelt option raises.
            setattr(self, name, value)
        self.dated = self.dates_kept > 0
        self.is_match = self.opponent_strength > 0

    def medal(self, score: int) -> int:
        """0 for none, or 1 to 4 for bronze, silver, gold and platinum. This does not allocate."""
        medal = 0
        while medal < len(self.medal_scores) and score >= self.medal_scores[medal]:
            medal += 1
        return medal


class GameEntry:
    """A game. `contract` is the module with its game contract, and `app` is the app that plays it.

    `extras` are more lines for its ready screen, and `references` are lines for both that and the
    pause menu, the guide first. Each is a label and an app. `cover` is its art file, `coach` is the
    app that plays a coached run, and `viewer` the one that shows a replay. `figures` and `totals`
    name the numbers that the contract's `stats` gives.
    """

    def __init__(
        self, name: str, title: str, modes: tuple[Mode, ...], *, contract: str, app: str,
        figures: tuple[str, str], totals: tuple[str, ...], cover: str = "", coach: str = "",
        viewer: str = "",
        extras: tuple[tuple[str, str], ...] = (), references: tuple[tuple[str, str], ...] = (),
    ) -> None:  # fmt: skip
        self.name = name
        self.title = title
        self.modes = modes
        self.figures = figures
        self.totals = totals
        self.cover = cover
        self.coach = coach
        self.viewer = viewer
        self.extras = extras
        self.references = references
        self.contract = contract
        for mode in modes:
            mode.game = name
            mode.contract = mode.contract or contract
            mode.app = mode.app or app


_MATCH = "console.games.fusegrain.match"
_MATCH_PLAY = "console.games.fusegrain.match.play"

GAMES = (
    GameEntry(
        "fusegrain",
        "Fusegrain",
        (
            Mode(0, "Start", "Fusegrain"),
            Mode(3, "Daily", "Daily Pairs", dates_kept=16, limit=60, move_bits=5,
                 medal_scores=(1_200, 1_700, 3_000, 4_200)),
            Mode(5, "Easy", "Easy Match", opponent_strength=1, contract=_MATCH, app=_MATCH_PLAY),
            Mode(6, "Fair", "Fair Match", opponent_strength=2, contract=_MATCH, app=_MATCH_PLAY),
            Mode(7, "Hard", "Hard Match", opponent_strength=3, contract=_MATCH, app=_MATCH_PLAY),
        ),
        contract="console.games.fusegrain",
        app="console.games.fusegrain.play",
        cover="/lib/console/games/fusegrain/data/cover",
        viewer="console.games.fusegrain.watch",
        extras=(
            ("Puzzles", "console.games.fusegrain.puzzles.app"),
            ("Demo", "console.games.fusegrain.demo"),
        ),
        references=(("Visual Guide", "console.games.fusegrain.guide"),),
        figures=("Chain", "Pairs"),
        totals=("Runs", "Pairs", "Score", "Tiles"),
    ),
    GameEntry(
        "squares",
        "Squares",
        (
            Mode(1, "Endless", "Endless", has_levels=True),
            Mode(2, "Daily", "Daily", dates_kept=32, limit=1008,
                 medal_scores=(2_300, 48_000, 140_000, 290_000)),
            Mode(4, "Quick", "Quick", limit=126, move_bits=7,
                 medal_scores=(1_600, 8_700, 17_000, 33_000)),
        ),
        contract="console.games.squares",
        app="console.games.squares.play",
        cover="/lib/console/games/squares/data/cover",
        coach="console.games.squares.coach",
        viewer="console.games.squares.watch",
        extras=(("Demo", "console.games.squares.demo"),),
        references=(
            ("Scoring Guide", "console.games.squares.guide"),
            ("Catalog", CATALOG),
        ),
        figures=("Rows", "Squares"),
        totals=("Runs", "Pieces", "Score", "Rows", "Spin Moves",
                "Silver 4x4", "Gold 4x4", "Silver 6x6", "Gold 6x6", "Silver 8x8", "Gold 8x8"),
    ),
)  # fmt: skip

#: Every mode by its number.
MODES = {mode.number: mode for game in GAMES for mode in game.modes}


def game_of(mode: Mode) -> GameEntry:
    return next(game for game in GAMES if game.name == mode.game)


def import_by_name(name: str) -> Any:  # noqa: ANN401
    """Import a module that is needed only for a while. It is freed with the app that is open."""
    __import__(name)
    return sys.modules[name]
