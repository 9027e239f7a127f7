"""Python expressions that read the console's state on the board, for `Pico.evaluate`."""

from collections.abc import Callable
from typing import Any

SCREEN = "console.screen.name"

_GUARD = """\
import __main__
try:
    r = True, eval(e, __main__.__dict__)
except Exception as x:
    r = False, repr(x)
"""
_RUN = """console.run and (lambda g: (
    console.run.mode.game, g.score, g.pieces,
    ["".join([g.symbol(x, y) for x in range(g.WIDTH)]) for y in range(g.HEIGHT)],
))(console.run.game)"""


def guarded(expression: str) -> bytes:
    """Source that gives, as bytes, the `repr` of (True, the value) or of (False, the error)."""
    run = f"exec({_GUARD!r}, d) or repr(d['r']).encode()"
    return f"(lambda d: {run})({{'e': {expression!r}}})".encode()


def state(evaluate: Callable[[str], Any]) -> dict[str, object]:
    """What a script's `state` prints."""
    # Compiling _RUN needs more room than a full heap has, so the screen is freed first. The
    # emulator puts RAM back afterwards.
    screen, run = evaluate(f"{SCREEN}, setattr(console, 'screen', None) or eval({_RUN!r})")
    if run is None:
        return {"screen": screen}
    game, score, pieces, rows = run
    while rows and not rows[-1].strip("."):
        rows.pop()
    return {"screen": screen, "game": game, "score": score, "pieces": pieces, "well": rows[::-1]}
