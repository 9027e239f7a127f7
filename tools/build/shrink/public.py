"""The names of the engine that other programs may use on the board, however it was built."""

from .program import Module, Program

MODULES = {
    "engine.game": "Game LEFT RIGHT SOFT TURN BACK DROP HOLD PAUSE BANK TOPPED_OUT BANKED FINISHED",
    "engine.generator": "Generator",
    "engine.fusegrain": "Fusegrain Pairs daily_pairs DAILY_PAIRS",
    "engine.squares": "Squares Bags daily_bags DAILY_PIECES QUICK_PIECES",
}
NAMES = frozenset(" ".join(MODULES.values()).split())
_PARAMETERS = frozenset(
    ("seed", "deal", "limit", "generator", "year", "month", "day", "action", "ms", "x", "y")
)


def passed_by_name(program: Program, module: Module) -> set[str]:
    """The parameters that a caller may name, and that must therefore keep their names."""
    offered = _PARAMETERS if module.package == "engine" else ()
    return program.keywords.union(program.strings, offered)
