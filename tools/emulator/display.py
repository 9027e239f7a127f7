"""Feeds what the chip sent to the model of the panel's controller, and notes what it changed."""

from array import array
from base64 import b64decode
from typing import Any

from ..models.controllers.pictures import Controller
from ..models.controllers.sh1107 import SH1107
from .trace import Change, Trace, Transfer


class _LoggedRam(bytearray):
    """A controller's RAM, with the index and the flipped bits of each byte written to it."""

    def __init__(self, ram: bytearray) -> None:
        super().__init__(ram)
        self.log: list[tuple[int, int]] = []

    def __setitem__(self, place: Any, value: Any) -> None:  # noqa: ANN401
        if isinstance(place, slice):
            flips = (old ^ new for old, new in zip(self[place], value, strict=True))
            self.log += enumerate(flips, place.start)
        else:
            self.log.append((place, self[place] ^ value))
        super().__setitem__(place, value)


def receive(panel: Controller, transfers: list[list[str]], trace: Trace | None) -> None:
    """Each transfer is a kind, its bytes, and their times if there is a trace, in base64."""
    if trace is None or not transfers:
        for kind, text, _ in transfers:
            _feed(panel, kind, b64decode(text))
        return
    ram = panel.ram = _LoggedRam(panel.ram)
    for kind, text, times in transfers:
        data, nanos = b64decode(text), array("d", b64decode(times))
        ram.log.clear()
        _feed(panel, kind, data)
        if data:
            trace.transfers.append(Transfer(nanos[-1] / 1000, kind, data))
        if kind != "command" and len(ram.log) <= len(data) + 1:  # More means that RAM was turned.
            first = len(data) - len(ram.log)  # Pixels come last in a transfer.
            trace.changes += (
                Change(nanos[max(index, 0)] / 1000, at, flipped)
                for index, (at, flipped) in enumerate(ram.log, first)
                if flipped
            )
    panel.ram = bytearray(ram)


def _feed(panel: Controller, kind: str, data: bytes) -> None:
    if kind == "data":
        panel.data(data)
    elif kind == "command":
        panel.command(data)
    elif kind == "reset":
        panel.reset()
    elif isinstance(panel, SH1107):
        panel.i2c_write(data)
