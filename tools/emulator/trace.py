"""What the emulator saw over a stretch of time. Times are microseconds since power-on."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple


class Transfer(NamedTuple):
    """Bytes that the panel got in a row."""

    us: float  #: When the last of them arrived.
    kind: str  #: "command" or "data" on SPI, and "i2c" for a whole write after its address.
    data: bytes


class Change(NamedTuple):
    """Bytes in a row that changed the panel's RAM."""

    us: float  #: When the last of them reached the panel.
    at: int  #: The first one's index in the `ram` of the controller's model.
    flips: bytes  #: The bits that each changed.
    byte_us: float = 0  #: The time from one to the next.

    def last_within(self, mask: Mapping[int, int]) -> float | None:
        """When the last byte came that changed one of these bits, which go by their index."""
        for later, flipped in enumerate(reversed(self.flips)):
            if flipped & mask.get(self.at + len(self.flips) - 1 - later, 0):
                return self.us - later * self.byte_us
        return None


class Poll(NamedTuple):
    """A frame's first call of `get_into`: the one after a call that found the key queue empty."""

    us: float
    heap: int  #: What `gc.mem_alloc()` would have said.
    keyed: bool  #: Whether it found an event.
    skipped_us: float = 0  #: For how long the processor was then held, as the loop was idle.


class Frame(NamedTuple):
    """A frame of the loop, from one `Poll` to the next."""

    start_us: float
    length_us: float
    allocated: int  #: Negative if the collector ran.
    keyed: bool

    @property
    def end_us(self) -> float:
        return self.start_us + self.length_us


@dataclass
class Trace:
    """A recording of the display's bus and the loop's frames."""

    transfers: list[Transfer] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    polls: list[Poll] = field(default_factory=list)
    presses: list[float] = field(default_factory=list)  #: When each contact first closed.

    @property
    def frames(self) -> list[Frame]:
        return [
            Frame(a.us + a.skipped_us, b.us - a.us - a.skipped_us, b.heap - a.heap, a.keyed)
            for a, b in pairwise(self.polls)
        ]

    @property
    def last_change_us(self) -> float | None:
        """When the last byte that changed a pixel reached the panel."""
        return self.changes[-1].us if self.changes else None
