"""Renames the attributes that start with `_`, which no object but our own can have.

The board keeps every distinct name that it has ever loaded, at about 16 bytes each, unless
CircuitPython has that name already. So they are given CircuitPython's own names.
"""

import ast
import builtins
import keyword
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from itertools import chain, count
from string import ascii_lowercase

from .. import stubs
from .program import Module
from .scopes import bound_by, name_of


def spare_names(in_use: Collection[str]) -> Iterator[str]:
    """New names without end, those that cost no heap first."""
    taken = {*in_use, *dir(builtins), *keyword.kwlist}
    return (n for n in chain(stubs.held_names(), map("_{}".format, count())) if n not in taken)


def new_attribute_names(modules: Collection[Module]) -> dict[str, str]:
    """A new name for each private attribute that we bind, unless a string spells it."""
    users: Counter[str] = Counter()
    bound: set[str] = set()
    kept: set[str] = set()
    for module in modules:
        kept |= module.strings
        imported = {name for n in module.nodes if type(n) is ast.alias for name in bound_by(n)}
        attributes = [node for node in module.nodes if isinstance(node, ast.Attribute)]
        users.update({node.attr for node in attributes})
        bound.update(node.attr for node in attributes if isinstance(node.ctx, ast.Store))
        kept.update(node.attr for node in attributes if name_of(node.value) in imported)
        for node in module.scopes.members:
            (bound if isinstance(node, ast.Name | ast.FunctionDef) else kept).update(bound_by(node))
    # Each file spells out its names, so the shortest go to those that are in the most files.
    private = (name for name in bound - kept if name[0] == "_" and name[1:2].isalnum())
    old = sorted(private, key=lambda name: (-users[name], name))
    in_use = kept.union(users, bound, *(module.scopes.bindings for module in modules))
    letters = (letter for letter in ascii_lowercase if letter not in in_use)  # As locals have.
    return dict(zip(old, chain(letters, spare_names(in_use)), strict=False))


def rename_attributes(module: Module, new: Mapping[str, str]) -> None:
    for node in module.nodes:
        if isinstance(node, ast.Attribute) or node in module.scopes.members:
            if isinstance(node, ast.FunctionDef) and node.name in new:
                module.rename_definition(node, new[node.name])
            elif isinstance(node, ast.Attribute | ast.Name) and name_of(node) in new:
                module.rename(node, new[name_of(node)])
