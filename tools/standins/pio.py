"""`rp2pio`: a state machine that runs its program for long enough to time the wave on its pin."""

from __future__ import annotations

from .circuit import Pin, claim

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_JMP, _OUT, _PULL, _MOV, _SET = 0, 3, 4, 5, 7
_PINS, _X, _Y, _OSR = 0, 1, 2, 7  # The sources and destinations.
_ALWAYS, _Y_IS_ZERO, _Y_COUNTS_DOWN = 0, 3, 4  # The conditions of a jump.
_PULL_NO_BLOCK = 0x8080
_MOST_STEPS = 100  # A program that has made no whole period by then is taken for silent.


class StateMachine:
    """It knows the instructions of a pulse generator, with no delay or side-set."""

    def __init__(
        self, program: Sequence[int], frequency: int, *, first_set_pin: Pin, wait_for_txstall: bool
    ) -> None:
        if wait_for_txstall:
            raise NotImplementedError("a program that never stalls would hang `write`")
        (self._pin,) = claim([("pio", first_set_pin)])
        self._program, self._frequency = program, frequency

    def write(self, words: Sequence[int]) -> None:
        edges = self._edges(words[-1])
        period = edges[2] - edges[0] if len(edges) == 3 else 0
        hertz = period and round(self._frequency / period)
        self._pin.circuit.sound(self._pin, hertz, period and (edges[1] - edges[0] << 16) // period)

    def _edges(self, word: int) -> list[int]:
        """The cycles at which the pin rises, falls and rises again, once it has pulled `word`."""
        values = [0] * 8
        values[_X] = word  # A pull that finds no word takes x, so this is the same as pulling it.
        edges: list[int] = []
        at = cycle = 0
        for _ in range(_MOST_STEPS):
            code = self._program[at]
            kind, target, operand = code >> 13, code >> 5 & 7, code & 31
            following = (at + 1) % len(self._program)
            if code == _PULL_NO_BLOCK:
                values[_OSR] = values[_X]
            elif code & 0x1F00 or kind == _PULL:
                raise NotImplementedError(f"the stand-in has no PIO instruction {code:04x}")
            elif kind == _JMP and target == _Y_COUNTS_DOWN and operand == at:
                cycle += values[_Y]
            elif kind == _JMP and target in (_ALWAYS, _Y_IS_ZERO):
                following = following if target and values[_Y] else operand
            elif kind == _OUT:
                values[target] = values[_OSR] & (1 << operand) - 1
                values[_OSR] >>= operand
            elif kind in (_MOV, _SET):
                values[target] = operand if kind == _SET else values[operand]
            else:
                raise NotImplementedError(f"the stand-in has no PIO instruction {code:04x}")
            if values[_PINS] != len(edges) % 2:
                edges.append(cycle)
                if len(edges) == 3:
                    break
            at, cycle = following, cycle + 1
        return edges
