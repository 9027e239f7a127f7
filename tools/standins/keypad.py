"""`keypad`: scanners that turn contacts into timestamped events. A key allocates nothing."""

from __future__ import annotations

from .circuit import LiveCircuit, Pin, claim

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Event:
    def __init__(self) -> None:
        self.key_number = self.timestamp = 0
        self.pressed = True


class EventQueue:
    """A ring of events. When it is full it loses the newest."""

    def __init__(self, circuit: LiveCircuit, size: int) -> None:
        self.overflowed = False
        self._circuit = circuit
        self._edges = bytearray(size)  # Twice the key's number, plus 1 for a press.
        self._stamps = [0] * size
        self._first = self._count = 0

    def __len__(self) -> int:
        return self._count

    def get_into(self, event: Event) -> bool:
        self._circuit.races += not self._circuit.masks
        if not self._count:
            self._circuit.clock.found_no_key()
            return False
        edge, event.timestamp = self._edges[self._first], self._stamps[self._first]
        event.key_number, event.pressed = edge >> 1, bool(edge & 1)
        self._first = (self._first + 1) % len(self._edges)
        self._count -= 1
        return True

    def clear(self) -> None:
        self._circuit.races += not self._circuit.masks
        self._count = 0
        self.overflowed = False

    def record(self, key_number: int, pressed: bool) -> None:
        if self._count == len(self._edges):
            self.overflowed = True
            return
        at = (self._first + self._count) % len(self._edges)
        self._edges[at], self._stamps[at] = 2 * key_number + pressed, self._circuit.clock.ticks
        self._count += 1


class _Scanner:
    """Every edge of a contact is an event at once, bounces and all, as to the fastest scan."""

    def __init__(
        self, pins: list[Pin], places: list[tuple[Pin | None, Pin]], interval: float, size: int
    ) -> None:
        if interval > 0.001:
            raise NotImplementedError("the stand-in models only a scan in every millisecond")
        self._pins = pins
        self._circuit = circuit = pins[0].circuit
        switches = circuit.switches
        #: For each of the scanner's keys, the bit of the circuit's `closed` for it, or 0.
        self._bits = [1 << switches.index(place) if place in switches else 0 for place in places]
        self.events = EventQueue(circuit, size)
        # As on the board, a key that is down already gives a release and no press.
        self._seen = circuit.closed
        self._watcher = self._scan
        circuit.watchers.append(self._watcher)

    def reset(self) -> None:
        """Take every key for released, so that those that are down are pressed anew."""
        self._circuit.races += not self._circuit.masks
        self._seen = 0
        if self._circuit.closed:
            self._scan()

    def deinit(self) -> None:
        if self._pins:
            self._circuit.watchers.remove(self._watcher)
        while self._pins:
            self._pins.pop().release()

    def _scan(self) -> None:
        closed = self._circuit.closed
        for number in range(len(self._bits)):
            if (closed ^ self._seen) & self._bits[number]:
                self.events.record(number, closed & self._bits[number] > 0)
        self._seen = closed


class KeyMatrix(_Scanner):
    def __init__(
        self,
        rows: Sequence[Pin],
        columns: Sequence[Pin],
        *,
        columns_to_anodes: bool = True,
        interval: float = 0.02,
        max_events: int = 64,
    ) -> None:
        pins = claim([("row", pin) for pin in rows] + [("column", pin) for pin in columns])
        circuit = pins[0].circuit
        places: list[tuple[Pin | None, Pin]] = [
            (row, column) if columns_to_anodes else (column, row)
            for row in rows
            for column in columns
        ]
        if not circuit.device.key_pins:
            circuit.switches = [places[at] for at in circuit.matrix_places if at < len(places)]
        super().__init__(pins, places, interval, max_events)


class Keys(_Scanner):
    def __init__(
        self,
        pins: Sequence[Pin],
        *,
        value_when_pressed: bool,
        interval: float = 0.02,
        max_events: int = 64,
    ) -> None:
        if value_when_pressed:
            raise NotImplementedError("the stand-in's keys lead to ground")
        circuit = pins[0].circuit
        places: list[tuple[Pin | None, Pin]] = [(None, pin) for pin in pins]
        if not circuit.device.key_pins:
            circuit.switches = places
        super().__init__(claim([("key", pin) for pin in pins]), places, interval, max_events)
