"""Time and controls, which both games share: one falling piece, its timers and the held keys."""

from __future__ import annotations

# Actions.
LEFT, RIGHT, SOFT, TURN, BACK, DROP, HOLD, PAUSE, BANK = range(9)

# How a run is over.
TOPPED_OUT, BANKED, FINISHED = 1, 2, 3

# The bits of `Game.events`.
MOVED = 1  # The player moved, turned or held the piece.
FELL = 2
ENTERED = 4
LOCKED = 8
CLEARED = 16  # Rows, or one pass of a chain, have been paid.
SQUARED = 32
SPUN = 64
VANISHED = 128  # The tiles of a pass have gone.
ENDED = 256


class Game:
    """A run of either game. Feed it `press`, `release` and `advance`, and read its attributes.

    The piece is `pose` at (`x`, `y`) and would come to rest at y = `landing`. There is no piece
    while `wait` counts down a resolution, nor once the run is `over`. `events` gathers what has
    happened until its reader clears it. Nothing here allocates.
    """

    NAME = ""
    WIDTH = HEIGHT = 0  # Of the well, in cells.
    GROUND_LIMIT = 0
    HAS_HOLD = False

    def __init__(self) -> None:
        self.score = 0
        self.pieces = 0  # Locked so far.
        self.over = 0
        self.paused = False
        self.wait = 0
        self.events = 0
        self.pose = self.x = self.y = self.landing = 0
        self.pace = 0
        self.level = 1
        self.passes = 0  # Of the latest lock, in a game that has chains.
        self.locked_pose = self.locked_x = self.locked_y = 0
        self.since_timed_lock = 1000  # It stops counting after a second.
        self.repeat_delay = 150
        self.repeat_rate = 45
        self.soft_pace = 35
        self._down = 0  # Bit a: action a's key is down.
        self.live_keys = 0  # Bit a: it is down and not void.
        self._heading = 0  # The held move that rules: -1, 1 or none.
        self._repeat = 0  # Milliseconds until it repeats.
        self._fall = 0
        self._ground = 0

    def press(self, action: int) -> None:
        bit = 1 << action
        if self.over or self._down & bit:
            return
        self._down |= bit
        if action == BANK:
            self._end(BANKED)
        elif action == PAUSE:
            self.paused = not self.paused
            self.live_keys = self._heading = 0
        elif self.paused or (self.wait and not self._carries_over(action)):
            pass
        elif action <= RIGHT:
            self.live_keys |= bit
            self._heading = 1 if action == RIGHT else -1
            self._repeat = self.repeat_delay
            if not self.wait:
                self._move(self.pose, self.x + self._heading, self.y)
        elif action == SOFT:
            self.live_keys |= bit
            self._fall = 0
            if self.y > self.landing:
                self.y -= 1
                self.events |= FELL
        elif action == DROP:
            self.place(self.pose, self.x, self.landing)
        elif action == HOLD:
            self.hold()
        else:
            self._turn(1 if action == TURN else -1)

    def release(self, action: int) -> None:
        self._down &= ~(1 << action)
        self.live_keys &= ~(1 << action)
        if action <= RIGHT and self._heading == (1 if action == RIGHT else -1):
            other_is_held = self.live_keys & (1 << LEFT | 1 << RIGHT)
            self._heading = -self._heading if other_is_held else 0
            if other_is_held:
                self._repeat = self.repeat_delay

    def keep_held(self, action: int) -> None:
        """Undo the release of `left`, `right` or `soft`, without the step that a press makes."""
        self._down |= 1 << action
        self.live_keys |= 1 << action
        if action <= RIGHT:
            self._heading = 1 if action == RIGHT else -1

    def advance(self, ms: int) -> None:
        """Let time pass, in one stride from each thing that happens to the next."""
        if self.paused:
            return
        if self.since_timed_lock < 1000:
            self.since_timed_lock += ms
        while ms > 0 and not self.over:
            if self.wait:
                stride = min(ms, self.wait)
                ms -= stride
                self.wait -= stride
                if not self.wait:
                    self._resolve()
                continue

            pace = self.soft_pace if self.live_keys & 1 << SOFT else self.pace
            falling = self.y > self.landing
            due = pace - self._fall if falling else self.GROUND_LIMIT - self._ground
            stride = ms if ms < due else due
            if self._heading:
                # A repeat comes first in its millisecond and may change what the rest of that
                # millisecond does, so it gets a stride of its own.
                if self._repeat == 1:
                    stride = 1
                    self._repeat = self.repeat_rate
                    self._move(self.pose, self.x + self._heading, self.y)
                    falling = self.y > self.landing
                else:
                    if stride >= self._repeat:
                        stride = self._repeat - 1
                    self._repeat -= stride
            ms -= stride
            if falling:
                self._fall += stride
                if self._fall >= pace:
                    self._fall = 0
                    self.y -= 1
                    self.events |= FELL
            else:
                self._fall = 0
                self._ground += stride
                if self._ground >= self.GROUND_LIMIT:
                    self.since_timed_lock = ms
                    self.place(self.pose, self.x, self.y)

    def ms_to_next_lock(self) -> int:
        """The least time after which the piece could lock by itself, or a resolution go on."""
        return self.wait or self.GROUND_LIMIT - self._ground

    def place(self, pose: int, x: int, y: int) -> None:
        """Lock the piece in any pose and at any place where it fits, reachable or not."""
        self.locked_pose = pose
        self.locked_x = x
        self.locked_y = y
        self._lock(pose, x, y)

    def finish_resolution(self) -> None:
        """Skip to where the next piece enters or the run is over."""
        while self.wait:
            self.wait = 0
            self._resolve()

    def start_at(self, level: int) -> None:
        """Play at no lower level than this, in a game that offers a choice."""

    def hold(self) -> None:
        """Swap the piece for the held one, in a game that has a hold."""

    def unpaid(self) -> int:
        """The points that lie in the well, and that ending the run now would forfeit."""
        return 0

    def _move(self, pose: int, x: int, y: int) -> bool:
        if not self.fits(pose, x, y):
            return False
        if self.y == self.landing:
            self._moved_on_ground()
        self.pose = pose
        self.x = x
        self.y = y
        self.landing = self._find_landing()
        self.events |= MOVED
        return True

    def _enter(self, pose: int, x: int, y: int, pace: int) -> None:
        self.pose = pose
        self.x = x
        self.y = y
        self.pace = pace
        self.landing = self._find_landing()
        self._fall = self._ground = 0
        self.events |= ENTERED

    def _end(self, how: int) -> None:
        self.over = how
        self.wait = 0
        self.events |= ENDED

    # What each game supplies.

    def symbol(self, x: int, y: int) -> str:
        """The letter that stands for a cell in a picture of the well. An empty cell is "."."""
        raise NotImplementedError

    def set_symbol(self, x: int, y: int, symbol: str) -> None:
        """Fill an empty cell with what the letter stands for."""
        raise NotImplementedError

    def fits(self, pose: int, x: int, y: int) -> bool:
        raise NotImplementedError

    def restart_piece(self) -> None:
        """Put the piece at the entrance afresh. Call it after setting up a well by hand."""
        raise NotImplementedError

    def _find_landing(self) -> int:
        raise NotImplementedError

    def _turn(self, way: int) -> None:
        """Turn clockwise for 1 and anticlockwise for -1."""
        raise NotImplementedError

    def _lock(self, pose: int, x: int, y: int) -> None:
        raise NotImplementedError

    def _resolve(self) -> None:
        """Go on after a wait: start another, bring in the next piece or end the run."""
        raise NotImplementedError

    def _carries_over(self, action: int) -> bool:
        """Whether a key that is pressed during a resolution counts as held."""
        return False

    def _moved_on_ground(self) -> None:
        pass
