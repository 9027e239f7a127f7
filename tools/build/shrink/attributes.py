"""Finds the attributes that can be renamed, which are those that only our own objects have."""

import ast
import re
from collections import defaultdict
from collections.abc import Collection

from .. import libraries, stubs
from .links import Links
from .program import bound_by, name_of

_BY_NAME = ("getattr", "setattr", "hasattr")


def own_attributes(modules: Collection[Links]) -> list[str]:
    """The names that every use can be found of, those in the most modules first."""
    users: dict[str, set[Links]] = defaultdict(set)
    bound: set[str] = set()
    kept: set[str] = set()
    for links in modules:
        kept |= links.module.strings
        for node in links.module.nodes:
            if isinstance(node, ast.Attribute) and node not in links.uses:
                users[node.attr].add(links)
                if isinstance(node.ctx, ast.Store):
                    bound.add(node.attr)
                if isinstance(node.value, ast.Name) and node.value.id in links.external:
                    kept.add(node.attr)
            elif isinstance(node, ast.keyword) and node.arg:
                kept.add(node.arg)
            elif isinstance(node, ast.Call) and _computes_names(node):
                kept |= _words(modules, links.module.package)
        for node in links.scopes.members:
            renamed = isinstance(node, ast.Name | ast.FunctionDef)
            (bound if renamed else kept).update(bound_by(node))
    imported = {origin.partition(".")[0] for each in modules for origin in each.external.values()}
    kept |= stubs.built_in_members(imported)
    for data in libraries.files().values():  # Adafruit's libraries keep their methods' names.
        kept.update(name.decode() for name in re.findall(rb"def (\w+)", data))
    names = (name for name in bound - kept if not name.startswith("__"))
    return sorted(names, key=lambda name: (-len(users[name]), name))


def _computes_names(call: ast.Call) -> bool:
    if name_of(call.func) in _BY_NAME:
        return not isinstance(call.args[1], ast.Constant)
    return name_of(call.func) == "namedtuple"


def _words(modules: Collection[Links], package: str) -> set[str]:
    """The words in a package's strings, from which it may compute a name."""
    text = " ".join(s for m in modules if m.module.package == package for s in m.module.strings)
    return set(re.findall(r"\w+", f"{text} {text.lower()}"))
