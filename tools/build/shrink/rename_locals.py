"""Gives local variables short names, the same few throughout, as the board keeps every name."""

import ast
import builtins
from collections.abc import Collection, Iterator
from itertools import count
from string import ascii_lowercase

from .program import Module
from .scopes import bound_by, name_of, walk

_FUNCTIONS = (ast.FunctionDef, ast.Lambda)


def rename_locals(module: Module, passed: Collection[str]) -> None:
    """Rename within each outermost function, sparing any name that might mean something else.

    Parameters that are `passed` by keyword keep their names, and so do those that can only be,
    as their caller may be a library.
    """
    # A name that stands in a `def`, `class`, `import`, `except`, `global` or `nonlocal`.
    declared = {
        name
        for node in module.nodes
        if not isinstance(node, ast.expr | ast.arg)
        for name in bound_by(node)
    }
    spared = {*declared, *module.scopes.bindings, *dir(builtins), "self"}
    spared.update(name for node in module.scopes.members for name in bound_by(node))
    for function in _outermost_functions(module.tree):
        nodes = [node for node in walk(function) if isinstance(node, ast.Name | ast.arg)]
        keywords = {n.arg for n in nodes if isinstance(n, ast.arg) and n.arg in passed}
        keywords |= {a.arg for n in walk(function) for a in getattr(n, "kwonlyargs", ())}
        bound = dict.fromkeys(each for node in nodes for each in bound_by(node))
        old = [each for each in bound if each not in spared and each not in keywords]
        taken = set(map(name_of, nodes)).difference(old) | declared
        new = dict(zip(old, (each for each in _letters() if each not in taken), strict=False))
        for node in nodes:
            if name_of(node) in new:
                module.rename(node, new[name_of(node)])


def _outermost_functions(node: ast.AST) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(node):
        yield from [child] if isinstance(child, _FUNCTIONS) else _outermost_functions(child)


def _letters() -> Iterator[str]:
    yield from ascii_lowercase
    yield from (f"a{n}" for n in count())
