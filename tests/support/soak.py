"""What the soak tests share. POCKETWELL_SOAK=full asks for their long form."""

import os

from console.core.saves import Saves
from console.core.saves.log import RESERVE
from support.saving import Chip

FULL = os.environ.get("POCKETWELL_SOAK", "").strip().lower() == "full"


def amount(short, full):
    return full if FULL else short


def worn_saves(room):
    """Save memory with the default settings, and fewer than `room` bytes left to play in."""
    chip = Chip()
    saves = Saves(chip)
    while saves.log.room() - RESERVE >= room:
        saves.erase_records()  # The shortest entry.
    return bytes(chip.flash.data)
