"""Decides which modules are joined into one file, which is called a unit.

An entry point is a module that is loaded on demand: one that a string names, or a lazy import.
Modules of one package go together if the same entry points need them, and all that code.py needs
is loaded for good. merging.py then merges what is too small to be worth a file. A module needs
another only if it uses one of its names, so one that is merely imported is left out.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from string import ascii_lowercase

from .links import Linker
from .merging import merge_groups
from .program import Module

#: Every unit lies here, as a module of no package, which would cost it one more name.
FOLDER = "lib/console"

# How much an app's spare code weighs. The heap matters most where a whole game is loaded as well.
_PLAY_WEIGHT, _GAME_WEIGHT, _APP_WEIGHT = 100, 3, 2


@dataclass(eq=False)
class Unit:
    """Modules that share a file and its globals. Each comes after those that it uses."""

    name: str
    modules: list[Module]
    is_permanent: bool = True
    is_entry: bool = False

    @property
    def path(self) -> str:
        return f"{FOLDER}/{self.name}.py"

    @property
    def package(self) -> str:
        return self.modules[0].package


class Units:
    """The units of all that `main` and `public` can reach. `main` itself is joined to nothing."""

    def __init__(self, linker: Linker, main: Module, public: list[Module]) -> None:
        #: The modules that are used as objects. Each gets a unit to stand for it.
        self.objects: set[Module] = set()
        entries: list[Module] = []
        reachable = linker.program.reachable([main, *public])
        for module in reachable:
            links, lazy = linker.link(module), linker.lazy_targets(module).values()
            objects = [each.module for each in (*links.uses.values(), *lazy) if not each.name]
            objects += links.named_modules.values()
            self.objects.update(objects)
            entries += objects + [symbol.module for symbol in lazy]
        self._needs: dict[Module, list[Module]] = {}
        for module in reachable:
            symbols = list(linker.links[module].uses.values())
            if module in self.objects:
                symbols += linker.exports(module).values()
            needed = (symbol.module for symbol in symbols if symbol not in linker.numbers)
            self._needs[module] = list(dict.fromkeys(needed))

        started = [symbol.module for symbol in linker.lazy_targets(main).values()]
        permanent = set(self._closure([main, *started]))
        users: dict[Module, set[Module]] = defaultdict(set)
        for entry in set(entries):
            for module in self._closure([entry]):
                if module not in permanent or entry in permanent & self.objects:
                    users[module].add(entry)

        order = [m for m in self._closure([main, *entries, *public]) if m is not main]
        alike: dict[object, set[Module]] = defaultdict(set)
        for module in order:
            alike[module.package, module in permanent, frozenset(users[module])].add(module)
        loads = []
        for entry in set(entries) - permanent:
            if entry.package == "console":
                # A game's apps are loaded on top of its package.
                game = [m for m in self.objects if m.name == entry.name.rpartition(".")[0]]
                weight = _GAME_WEIGHT if ".games." in entry.name else _APP_WEIGHT
                weight = _PLAY_WEIGHT if entry.name.endswith(".play") else weight
                loads.append(({entry, *game, *permanent} - {main}, weight))
        apart = self.objects | set(entries) | permanent
        groups = merge_groups([*map(frozenset, alike.values())], self._needs, loads, apart)

        self.all = [Unit(main.name, [main])]
        for number, group in enumerate(groups):
            modules = [module for module in order if module in group]
            name = f"{ascii_lowercase[number // 10]}{number % 10}"
            self.all.append(Unit(name, modules, group <= permanent, not group.isdisjoint(entries)))
        self.of = {module: unit for unit in self.all for module in unit.modules}

    def needed_by(self, units: Iterable[Unit]) -> list[Unit]:
        """These units and all that loading them loads, each after those that it needs."""
        order: dict[Unit, None] = {}
        for unit in units:
            if unit not in order:
                needed = (self.of[each] for module in unit.modules for each in self._needs[module])
                below = [each for each in dict.fromkeys(needed) if each is not unit]
                order |= dict.fromkeys([*self.needed_by(below), unit])
        return list(order)

    def _closure(self, roots: Iterable[Module]) -> list[Module]:
        """The roots and what they need, each after what it needs."""
        order: list[Module] = []
        seen = set()

        def visit(module: Module) -> None:
            if module not in seen:
                seen.add(module)
                for needed in self._needs[module]:
                    visit(needed)
                order.append(module)

        for root in roots:
            visit(root)
        return order
