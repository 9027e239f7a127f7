"""Chooses the names of the globals in the joined program.

Like private attributes, they are given names that CircuitPython has anyway. A class gets one that
no attribute has, so that an error message can be translated back.
"""

import builtins
import re
from collections import defaultdict
from collections.abc import Mapping
from itertools import islice

from .links import Linker, Symbol
from .program import Module
from .rename_attributes import spare_names
from .units import Unit, Units

_LOCAL = re.compile(r"[a-z]|a\d+")  # What rename_locals.py calls local variables.


def new_global_names(
    linker: Linker, units: Units, attributes: Mapping[str, str]
) -> dict[Symbol, str]:
    """A name for each global but the constants. It is the same in every unit that uses it."""
    #: What each name means in each unit: a symbol, something external, or a built-in.
    meanings: dict[Unit, dict[str, object]] = {unit: {} for unit in units.all}
    users: dict[Symbol, set[Module]] = defaultdict(set)
    shadowed = set()  # Under its own name a local variable would hide it somewhere.
    in_use = linker.program.strings | linker.attributes
    for module, unit in units.of.items():
        links, scopes = linker.links[module], module.scopes
        in_use.update(module.bindings, (attributes.get(name, name) for name in scopes.hiding))
        exports = linker.exports(module) if module in units.objects else {}
        meanings[unit] |= dict.fromkeys(links.builtins, builtins) | exports
        own = sorted(scopes.bindings.keys() - links.imported.keys())
        for symbol in (*(Symbol(module, name) for name in own), *exports.values()):
            users[symbol].add(module)
        for node, symbol in links.uses.items():
            users[symbol].add(module)
            hidden = symbol.name in scopes.local_names or _LOCAL.fullmatch(symbol.name)
            if hidden and getattr(node, "id", "") != symbol.name:
                shadowed.add(symbol)

    classes = [Symbol(module, name) for module in units.of for name in module.classes]
    class_names = dict(zip(classes, spare_names({*in_use, *attributes.values()}), strict=False))
    # Each file spells out its names, so the shortest are used again in every unit that can.
    spare = list(islice(spare_names({*in_use, *class_names.values()}), len(users)))
    names, main = {}, units.all[0].modules[0]
    for symbol in sorted(users, key=lambda each: (each.module is not main, -len(users[each]))):
        if symbol in linker.numbers and symbol.module is not main:
            continue
        links = linker.links[symbol.module]
        seen_in = [meanings[unit] for unit in {units.of[module] for module in users[symbol]}]
        # Modules that import the same thing from outside may share a name for it.
        bound_once = links.scopes.bindings[symbol.name] == 1
        meaning = (bound_once and links.external.get(symbol.name)) or symbol
        free = all(each.get(symbol.name, meaning) == meaning for each in seen_in)
        # An error keeps its name for the error screen, and a library's costs nothing.
        prefers_own = symbol.name in links.external or symbol.name.endswith("Error")
        keeps = (prefers_own and free and symbol not in shadowed) or symbol.module is main
        unused = (name for name in spare if not any(name in each for each in seen_in))
        names[symbol] = symbol.name if keeps else class_names.get(symbol) or next(unused)
        for each in seen_in:
            each[names[symbol]] = meaning
    return names
