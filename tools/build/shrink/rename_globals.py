"""Chooses the names of the globals and attributes in the joined program.

The board keeps every distinct name that it has ever loaded, at about 16 bytes each, unless
CircuitPython has that name already. So all that is not public is given one of CircuitPython's own
names. Classes keep theirs, and so do functions unless they are to be renamed.
"""

import ast
import builtins
import keyword
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import chain, count
from string import ascii_lowercase

from .. import stubs
from .attributes import own_attributes
from .links import Linker, Symbol
from .program import Module, bound_by, name_of
from .units import Unit, Units

_LOCAL = re.compile(r"[a-z]|a\d+")  # What names.py calls local variables.


class Naming:
    """The new names. A global has the same one in every unit that uses it."""

    def __init__(self, linker: Linker, units: Units, kept: Collection[str]) -> None:
        """`kept` has the attributes that must keep their names."""
        self._linker, self._units = linker, units
        links = [linker.links[module] for module in units.of]
        self._in_use = {*kept, *linker.program.strings, *dir(builtins), *keyword.kwlist}
        for node in linker.program.nodes:
            self._in_use.update(bound_by(node), [name_of(node)])
        exported = {name for module in units.objects for name in linker.exports(module)}
        old = [n for n in own_attributes(links) if n not in {*kept, *exported}]
        # Each file spells out its names, so the shortest save the most room on the drive. The
        # board holds these anyway, as the names of local variables and of the units.
        short = [*ascii_lowercase, *(unit.name.partition(".")[2] for unit in units.all[1:])]
        taken = {name_of(n) for n in linker.program.nodes if isinstance(n, ast.Attribute)}
        taken |= {name for each in links for n in each.scopes.members for name in bound_by(n)}
        taken |= {*kept, *exported, *linker.program.strings}
        short = [name for name in short if name not in taken]
        new = chain(short, (name for name in self._spare_names() if name not in short))
        self.attributes = dict(zip(old, new, strict=False))
        self.globals: dict[Symbol, str] = {}
        self._name_globals()

    def _spare_names(self) -> Iterator[str]:
        yield from (n for n in stubs.held_names() if n not in self._in_use and len(n) > 1)
        yield from (f"_{n}" for n in count() if f"_{n}" not in self._in_use)

    def _name_globals(self) -> None:
        linker, units = self._linker, self._units
        #: What each name means in each unit: a symbol, something external, or a built-in.
        meanings: dict[Unit, dict[str, object]] = {unit: {} for unit in units.all}
        users: dict[Symbol, list[Module]] = defaultdict(list)
        shadowed = set()  # Under its own name a local variable would hide it somewhere.
        for module, unit in units.of.items():
            links = linker.links[module]
            meanings[unit] |= dict.fromkeys(links.builtins, builtins)
            exports = linker.exports(module) if module in units.objects else {}
            meanings[unit] |= exports
            own = sorted(links.scopes.bindings.keys() - links.imported.keys())
            for symbol in (*(Symbol(module, name) for name in own), *exports.values()):
                users[symbol].append(module)
            for node, symbol in links.uses.items():
                users[symbol].append(module)
                hidden = symbol.name in links.scopes.local_names or _LOCAL.fullmatch(symbol.name)
                if hidden and getattr(node, "id", "") != symbol.name:
                    shadowed.add(symbol)

        spare = self._spare_names()
        main = units.all[0].modules[0]
        for symbol in sorted(
            users, key=lambda each: (each.module is not main, -len(set(users[each])))
        ):
            if symbol in linker.numbers and symbol.module is not main:
                continue
            seen_in = [meanings[unit] for unit in {units.of[module] for module in users[symbol]}]
            meaning = self._external(symbol) or symbol
            free = all(each.get(symbol.name, meaning) == meaning for each in seen_in)
            keeps = free and symbol not in shadowed and self._prefers_own_name(symbol)
            name = self.globals[symbol] = (
                symbol.name if keeps or symbol.module is main else next(spare)
            )
            for each in seen_in:
                each[name] = meaning

    def _external(self, symbol: Symbol) -> str | None:
        """The origin of what an import has bound, which modules may share a name for."""
        links = self._linker.links[symbol.module]
        return links.external.get(symbol.name) if links.scopes.bindings[symbol.name] == 1 else None

    def _prefers_own_name(self, symbol: Symbol) -> bool:
        links = self._linker.links[symbol.module]
        return symbol.name in links.external or any(
            isinstance(node, ast.ClassDef) and node.name == symbol.name
            for node in links.module.tree.body
        )
