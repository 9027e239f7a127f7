"""Lets the board free an app's short strings with the app.

CircuitPython stores a string of up to ten characters as a name, and never frees a name. A string
in a constant tuple is an ordinary object, so each short one is written as the item of a tuple.
"""

import ast
from collections.abc import Collection

from .program import Module

_LENGTHS = range(2, 11)  # The board makes a name of any single character that it meets.


def wrap_short_strings(module: Module, spared: Collection[ast.AST]) -> None:
    tuples = (node for node in module.nodes if isinstance(node, ast.Tuple) and _is_constant(node))
    in_tuples = {item for node in tuples for item in node.elts}
    for node in module.nodes:
        if not isinstance(node, ast.Constant) or node in in_tuples or node in spared:
            continue
        if isinstance(node.value, str) and len(node.value) in _LENGTHS:
            breaks = "\n" * ((node.end_lineno or 0) - node.lineno)
            module.replace(node, f"({node.value!r},{breaks})[0]")


def _is_constant(node: ast.expr) -> bool:
    if isinstance(node, ast.Tuple):
        return all(map(_is_constant, node.elts))
    return isinstance(node, ast.Constant)
