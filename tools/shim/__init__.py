"""Boots the real code.py under CPython, on the stand-ins, with a simulated clock and flash."""

from ..common.savefile import BLANK
from .clock import PowerCut
from .flash import Flash
from .handheld import Handheld

__all__ = ["BLANK", "Flash", "Handheld", "PowerCut"]
