"""What the loop asks of a screen."""

from __future__ import annotations

from .keys import NO_KEY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

DIM_MS = 30_000
THINKING_MS = 300_000  # The `dim_ms` of a screen that the player may long think about.


class Screen:
    """One picture of an app, with its keys. This base does nothing.

    `press`, `release` and `advance` change its state, and `draw` shows it. Only play draws
    sooner, in `press`, to answer a move at once.
    """

    name = ""
    #: A game's clock runs here. The panel stays bright, and presses that were made before the
    #: screen could be seen are ignored, but for those of `pause_key`.
    game_clock_runs = False
    pause_key = NO_KEY
    #: Without a game's clock, the panel dims after this long with no press, and later sleeps.
    dim_ms = DIM_MS
    #: Work that the picture need not wait for. The loop does one step of it in each frame.
    background: Iterator[None] | None = None

    def press(self, key: int) -> None:
        pass

    def release(self, key: int) -> None:
        pass

    def undo_release(self, key: int) -> None:
        """A worn contact was open for only a moment. Its key is still held, and must not act."""

    def advance(self, ms: int) -> None:
        pass

    def draw(self) -> None:
        """Called in every frame, so it must be quick when nothing has changed."""

    def redraw(self) -> None:
        """Have the next `draw` start afresh."""

    def leave(self) -> None:
        """Another screen is coming to the front. This one may come back."""
