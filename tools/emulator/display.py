"""Feeds what the chip sent to the model of the panel's controller, and notes what it changed."""

from base64 import b64decode
from typing import Any

from ..models.controllers.pictures import Controller
from ..models.controllers.sh1107 import SH1107
from .trace import Change, Trace, Transfer


class _LoggedRam(bytearray):
    """A controller's RAM, with the index and the flipped bits of each run of bytes written."""

    def __init__(self, ram: bytearray) -> None:
        super().__init__(ram)
        self.log: list[tuple[int, bytes]] = []

    def __setitem__(self, place: Any, value: Any) -> None:  # noqa: ANN401
        if not isinstance(place, slice):
            place, value = slice(place, place + 1), bytes([value])
        flips = int.from_bytes(self[place]) ^ int.from_bytes(value)
        self.log.append((place.start, flips.to_bytes(len(value))))
        super().__setitem__(place, value)


def receive(panel: Controller, transfers: list[list[Any]], trace: Trace | None) -> None:
    """Each transfer is a kind, its bytes in base64, and the times of the first and last of them."""
    if trace is None or not transfers:
        for kind, text, *_ in transfers:
            _feed(panel, kind, b64decode(text))
        return
    ram = panel.ram = _LoggedRam(panel.ram)
    for kind, text, first_nanos, last_nanos in transfers:
        data, last_us = b64decode(text), last_nanos / 1000
        ram.log.clear()
        _feed(panel, kind, data)
        if data:
            trace.transfers.append(Transfer(last_us, kind, data))
        later = sum(len(flips) for _, flips in ram.log)  # Pixels come last in a transfer.
        if kind == "command" or later > len(data) + 1:  # More means that RAM was turned.
            continue
        byte_us = (last_us - first_nanos / 1000) / max(1, len(data) - 1)
        for at, flips in ram.log:
            later -= len(flips)
            if changed := flips.rstrip(b"\0"):
                us = last_us - byte_us * (later + len(flips) - len(changed))
                trace.changes.append(Change(us, at, changed, byte_us))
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
