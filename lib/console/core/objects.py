"""Saves heap and time, by what is known of how the board stores objects."""

from __future__ import annotations

_TABLE_SIZES = b"\x0c\x11\x17\x1d\x25\x2f\x3b"  # The board's, from 12 to 59.
_SPARE_NAMES = "01"


def free_constructors(*parts: object) -> None:
    """Free the `__init__` of each part's classes. No more objects can be made of them."""
    for part in parts:
        kind = type(part)
        while kind is not object:
            if "__init__" in kind.__dict__:
                # After `del`, the board's table would still point to the function.
                kind.__init__ = None  # type: ignore[assignment, method-assign]
            kind = kind.__bases__[0]


def grow_tables(*parts: object) -> None:
    """Enlarge each part's table of attributes, if it is nearly full.

    The board enlarges a table only when it overflows. Every call of a method first looks for it
    there, and that goes on up to an empty slot.
    """
    for part in parts:
        count = len(part.__dict__)
        for size in _TABLE_SIZES:
            if count <= size < count + len(_SPARE_NAMES):
                names = _SPARE_NAMES[: size - count + 1]
                for name in names:
                    setattr(part, name, None)
                for name in names:
                    delattr(part, name)
