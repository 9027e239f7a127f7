"""Whether 4,096 bytes are sound saves of ours. The browser's MicroPython runs this file too."""

from __future__ import annotations

from console.core.saves import Saves
from console.core.saves.log import Log
from console.core.saves.ram import Ram
from console.core.saves.scan import find_damage
from console.kit.saves.runs import resume
from console.registry import MODES, import_by_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from console.core.contracts import GameContract
    from console.registry import Mode


def contract_of(mode: Mode) -> GameContract[Any]:
    contract: GameContract[Any] = import_by_name(mode.contract)
    return contract


def is_newer(data: bytes) -> bool:
    return Log(Ram(data)).newer


def is_foreign(data: bytes) -> bool:
    """Whether there are bytes, and not one entry of ours among them."""
    return min(data) < 0xFF and not Log(Ram(data)).index


def damage(data: bytes) -> str:
    """What is wrong with the saves, or nothing. An append that was cut short is no damage."""
    if is_newer(data):
        return ""
    address, _ = find_damage(Log(Ram(data)))
    if address >= 0:
        return f"some bytes fail their check, the last near offset {address}"
    saves = Saves(Ram(data))
    for number, _ in saves.suspended():
        if resume(saves, MODES[number], contract_of(MODES[number])) is None:
            return f"the {MODES[number].title} run makes no sense"
    return ""
