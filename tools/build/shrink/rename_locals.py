"""Gives variables and private attributes short names, the same few throughout.

The board keeps each distinct name that it has ever loaded. Functions and classes keep theirs, for
tracebacks, and so does whatever is public.
"""

import ast
import builtins
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from itertools import count
from string import ascii_lowercase

from .program import Module, Program, bound_by, is_own, name_of, walk

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_NAMED = (ast.Name, ast.Attribute, ast.arg)
_ANYWHERE = "*"  # The home of an attribute whose object may be of any class.


def shorten_names(
    sources: Mapping[str, str], is_interface: Callable[[str], bool]
) -> dict[str, str]:
    """The slimmed `sources`, renamed. A path that `is_interface` keeps its public parameters."""
    program = Program(sources)
    passed = program.keywords | program.strings
    for module in program.modules:
        shorten_locals(module, passed, is_interface(module.path))
    _shorten_private(program, passed)
    return program.rewritten()


def shorten_locals(module: Module, passed: Collection[str], is_interface: bool) -> None:
    """Rename within each outermost function, sparing any name that might mean something else."""
    outside = list(_outside_functions(module.tree))
    spared = {name for node in outside for name in bound_by(node)}
    declared = _declared(module.nodes)
    spared |= declared | module.formatted | {"self", *dir(builtins)}
    for inner in (node for node in module.nodes if isinstance(node, ast.ClassDef)):
        spared.update(name for node in _outside_functions(inner) for name in bound_by(node))
    for function in (node for node in outside if isinstance(node, _FUNCTIONS)):
        nodes = [node for node in walk(function) if isinstance(node, (ast.Name, ast.arg))]
        name = getattr(function, "name", "")
        offered = is_interface and not _is_private(name)
        parameters = {node.arg for node in nodes if isinstance(node, ast.arg)}
        fixed = spared | {each for each in parameters if offered or each in passed}
        bound = dict.fromkeys(each for node in nodes for each in bound_by(node))
        old = [each for each in bound if each not in fixed and not _is_private(each)]
        taken = set(map(name_of, nodes)).difference(old) | declared
        new = dict(zip(old, (each for each in _letters() if each not in taken), strict=False))
        for node in nodes:
            if name_of(node) in new:
                module.rename(node, new[name_of(node)])


def _shorten_private(program: Program, passed: Collection[str]) -> None:
    """Rename `_name` to `_0`, `_1`, ... Two names may get one number if they share no home."""
    homes = _homes(program)
    bound = {name for module in program.modules for name in module.bindings}
    bound |= {
        node.attr
        for node in program.nodes
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
    }
    spared = _declared(program.nodes).union(passed, *(each.formatted for each in program.modules))
    numbers = (f"_{n}" for n in count() if f"_{n}" not in homes and f"_{n}" not in spared)
    sharers: dict[str, set[str]] = {}  # For each new name, the homes that it has been given in.
    new = {}
    for name in sorted(homes.keys() & bound - spared):
        here = homes[name]
        free = (
            n for n, used in sharers.items() if not used & here and _ANYWHERE not in used | here
        )
        new[name] = next(free, "") or next(numbers)
        sharers.setdefault(new[name], set()).update(here)
    for module in program.modules:
        for node in module.nodes:
            if isinstance(node, _NAMED) and name_of(node) in new:
                module.rename(node, new[name_of(node)])


def _homes(program: Program) -> dict[str, set[str]]:
    """Where each private name lives: in which files, and in which families of classes."""
    families = _families(program)
    homes: dict[str, set[str]] = defaultdict(set)
    for module in program.modules:
        own: dict[ast.AST, str] = {}
        for owner in (node for node in module.nodes if isinstance(node, ast.ClassDef)):
            own |= dict.fromkeys(walk(owner), families[owner.name])  # An inner one comes later.
        for node in module.nodes:
            if not _is_private(name := name_of(node)):
                continue
            if not isinstance(node, ast.Attribute):
                homes[name] |= {module.path, own.get(node, module.path)}
            elif is_own(node):
                homes[name].add(own.get(node, _ANYWHERE))
            else:
                homes[name].add(_ANYWHERE)
    return homes


def _families(program: Program) -> dict[str, str]:
    """For each class's name, a label that it shares with all its relatives."""
    classes = [node for node in program.nodes if isinstance(node, ast.ClassDef)]
    imported = (node.name for node in program.nodes if isinstance(node, ast.alias))
    family = {name: name for name in (*imported, *dir(builtins), *(each.name for each in classes))}
    for each in classes:
        for base in each.bases:
            joined = {family[each.name], family.get(name_of(base), _ANYWHERE)}
            label = _ANYWHERE if _ANYWHERE in joined else min(joined)
            family = {name: label if old in joined else old for name, old in family.items()}
    return family


def _outside_functions(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    if not isinstance(node, _FUNCTIONS):
        for child in ast.iter_child_nodes(node):
            yield from _outside_functions(child)


def _declared(nodes: Iterable[ast.AST]) -> set[str]:
    """The names that stand in a `def`, `class`, `import`, `except`, `global` or `nonlocal`."""
    names: set[str] = set()
    for node in nodes:
        if isinstance(node, ast.alias):
            names.add(node.name)
        if not isinstance(node, (ast.expr, ast.arg)):
            names.update(bound_by(node))
    return names


def _is_private(name: str) -> bool:
    return name.startswith("_") and name[1:2].isalnum()


def _letters() -> Iterator[str]:
    yield from ascii_lowercase
    yield from (f"a{n}" for n in count())
