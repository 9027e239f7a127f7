"""Joins the firmware's modules into a few files, as a linker would.

On the board each module costs a search of the drive, a garbage collection, a table of globals and
several names. units.py says what goes together, and rename_globals.py what all is called. A
module's lines stay in one run, so that a line of a unit leads back to a line of the source.
"""

import ast
import hashlib
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from . import public
from .constants import targets
from .links import Import, Linker, Symbol, unsupported
from .program import Module, Program
from .rename_attributes import rename_attributes
from .rename_globals import new_global_names
from .rename_locals import rename_locals
from .scopes import bound_by
from .short_strings import wrap_short_strings
from .units import FOLDER, Unit, Units

#: A built-in is sought among the globals first, and a miss in a large, full table is slow.
_FREQUENT_BUILTINS = {"abs", "bool", "int", "len", "max", "min"}
#: CircuitPython collects garbage after each import that succeeds, which takes longer than the
#: import. So a unit that apps share ends by raising, and an app first loads such units with this.
_LOAD_SHARED = """\
def _load(*names):
 modules=__import__("sys").modules
 for name in names:
  try:name in modules or __import__(name)
  except GeneratorExit as done:modules[name]=done.args[0]
"""
#: code.py looks for the units first. Any other program does so last, so that its own modules win.
_FIND_UNITS_FIRST = f'__import__("sys").path.insert(0,"/{FOLDER}")'
_FIND_UNITS_LAST = f'__import__("sys").path.append("/{FOLDER}")'
_END_SHARED = 'raise GeneratorExit(__import__("sys").modules[__name__])\n'


@dataclass
class JoinedFile:
    text: str
    #: The path of each source in the file, by the number of its first line there.
    sources: dict[int, str] = field(default_factory=dict)
    #: Whether it can be the outermost unit of a traceback.
    is_outermost: bool = False


@dataclass
class Joined:
    """The files by their paths on the drive, and the old names by the new ones."""

    files: dict[str, JoinedFile]
    attributes: dict[str, str]
    classes: dict[str, str]
    digest: str

    def label(self, path: str) -> str:
        """What tracebacks call a file.

        An outermost unit's label tells this build from one of other sources. Any other unit has
        its path on the drive, which is a name that the board keeps anyway.
        """
        file, stem = self.files.get(path), path.removesuffix(".py")
        if file and file.is_outermost:
            return f"{stem.rpartition('/')[2]}-{self.digest}.py"
        return f"/{stem}.mpy" if file and file.sources else path


def join(sources: Mapping[str, str], main: str, attributes: Mapping[str, str]) -> Joined:
    """Join slimmed sources. `main` is the program's path, and `attributes` has new names."""
    program = Program(sources)
    linker = Linker(program)
    offered = {
        program.named[module]: {name: linker.lookup(module, name) for name in names.split()}
        for module, names in public.MODULES.items()
        if module in program.named
    }
    roots = [symbol.module for each in offered.values() for symbol in each.values() if symbol]
    units = Units(linker, program.named[main.removesuffix(".py")], roots)
    names = new_global_names(linker, units, attributes)
    writer = _Writer(linker, units, names, attributes)
    files = {main if unit is units.all[0] else unit.path: writer.unit(unit) for unit in units.all}
    for module, symbols in offered.items():
        path = module.name.replace(".", "/") + ".py"
        files[path] = writer.interface({name: each for name, each in symbols.items() if each})
    return Joined(
        files,
        {new: old for old, new in attributes.items()},
        {new: each.name for each, new in names.items() if each.name in each.module.classes},
        hashlib.sha256(repr(files).encode()).hexdigest()[:6],
    )


class _Writer:
    """Writes the text of the units."""

    def __init__(
        self,
        linker: Linker,
        units: Units,
        names: Mapping[Symbol, str],
        attributes: Mapping[str, str],
    ) -> None:
        self._linker, self._units, self._names, self._attributes = linker, units, names, attributes
        permanent = (unit for unit in units.all if unit.is_permanent)
        self._core = next((unit for unit in permanent if unit.package == "console"), None)

    def unit(self, unit: Unit) -> JoinedFile:
        linker = self._linker
        exports = {
            name: symbol
            for module in self._units.objects.intersection(unit.modules)
            for name, symbol in linker.exports(module).items()
        }
        used = [s for module in unit.modules for s in linker.links[module].uses.values()]
        header = self._imports(unit, [*used, *exports.values()])
        if unit is self._units.all[0]:  # Its lines keep their numbers.
            return JoinedFile(self._main(unit.modules[0], header))
        called = {name for module in unit.modules for name in linker.links[module].builtins}
        header += [f"{name}={name}" for name in sorted(called & _FREQUENT_BUILTINS)]
        if self._core and unit.is_entry and (loading := self._loading([unit])):
            header.insert(0, f"from {self._core.name} import _load;{loading}")
        file = JoinedFile(";".join(header) + "\n" + _LOAD_SHARED * (unit is self._core))
        file.is_outermost = unit.is_permanent or unit.package == "engine"
        for module in unit.modules:
            file.sources[file.text.count("\n") + 1] = module.path
            file.text += self._module(module, [])
        for name, symbol in exports.items():
            if name != self._value(symbol):
                file.text += f"{name}={self._value(symbol)}\n"
        file.text += _END_SHARED * self._is_shared(unit)
        return file

    def _main(self, module: Module, header: list[str]) -> str:
        for statement in module.tree.body[:1]:
            if statement.lineno == 1 and hasattr(statement, "body"):
                raise unsupported(module, statement, "put a docstring before this")
        text = self._module(module, header)
        return _FIND_UNITS_FIRST + ";" * (not text.startswith("\n")) + text

    def interface(self, symbols: Mapping[str, Symbol]) -> JoinedFile:
        """A module that offers public names to other programs."""
        code = (symbol for symbol in symbols.values() if symbol not in self._linker.numbers)
        loading = self._loading([self._units.of[symbol.module] for symbol in code])
        bindings = (self._binding(name, symbol) for name, symbol in symbols.items())
        lines = [_FIND_UNITS_LAST, loading and _LOAD_SHARED + loading, *bindings, ""]
        return JoinedFile("\n".join(lines))

    def _is_shared(self, unit: Unit) -> bool:
        """Those of hw are not, as they are loaded once, and know nothing of the console."""
        is_loaded_by_apps = not (unit.is_permanent or unit.is_entry or unit.package == "hw")
        return bool(self._core) and is_loaded_by_apps

    def _loading(self, units: list[Unit]) -> str:
        """A statement that loads the shared units among and below these, if there are any."""
        names = [repr(each.name) for each in self._units.needed_by(units) if self._is_shared(each)]
        return f"_load({','.join(names)})" if names else ""

    def _binding(self, name: str, symbol: Symbol) -> str:
        """A statement that binds `name` to a symbol of another unit."""
        if symbol in self._linker.numbers:
            return f"{name}={self._value(symbol)}"
        unit = self._units.of[symbol.module].name
        if symbol.name:
            return f"from {unit} import {_alias(self._names[symbol], name)}"
        return f"import {unit} as {name}"

    def _value(self, symbol: Symbol) -> str:
        return self._names.get(symbol) or f"({self._linker.numbers[symbol]})"

    def _imports(self, unit: Unit, symbols: list[Symbol]) -> list[str]:
        items: dict[str, list[str]] = defaultdict(list)
        modules = []
        for symbol in dict.fromkeys(symbols):
            if symbol in self._linker.numbers:
                continue
            if not symbol.name:
                modules.append(self._binding(self._value(symbol), symbol))
            elif (source := self._units.of[symbol.module]) is not unit:
                items[source.name].append(self._value(symbol))
        return modules + [f"from {name} import {','.join(each)}" for name, each in items.items()]

    def _module(self, module: Module, header: list[str]) -> str:
        """A module's new text. `header` takes the place of its first static import."""
        links = self._linker.links[module]
        for statement in links.static_imports:
            module.restate(statement, ";".join(header))
            header = []
        gone: set[ast.AST] = set()
        for assignment in module.tree.body:
            names = targets(assignment)
            if names and not any(Symbol(module, name) in self._names for name in names):
                module.restate(assignment, "")
                gone.update(ast.walk(assignment))
        rename_locals(module, public.passed_by_name(self._linker.program, module))
        rename_attributes(module, self._attributes)
        for node, symbol in links.uses.items():
            if node not in gone:
                module.replace(node, self._use(node, symbol))
        for string, named in links.named_modules.items():
            module.replace(string, repr(self._units.of[named].name))
        for each in module.nodes:
            if each not in links.uses and each not in gone:
                self._rename(module, each)
        if not self._units.of[module].is_permanent:
            wrap_short_strings(module, gone.union(links.named_modules))
        return module.rewritten()

    def _use(self, node: ast.Name | ast.Attribute, symbol: Symbol) -> str:
        if symbol not in self._names and not isinstance(node.ctx, ast.Load):
            return "_"  # A constant that is unpacked beside something else.
        breaks = "\n" * ((node.end_lineno or 0) - node.lineno)
        return self._value(symbol) + breaks

    def _rename(self, module: Module, node: ast.AST) -> None:
        links = self._linker.links[module]
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and node in links.scopes.globals:
            module.rename_definition(node, self._bound_name(module, node))
        elif isinstance(node, ast.Global):
            names = (self._value(Symbol(module, name)) for name in node.names)
            module.restate(node, "global " + ",".join(names))
        elif isinstance(node, Import) and node not in links.static_imports:
            module.restate(node, ";".join(self._import(module, node, a) for a in node.names))
        elif isinstance(node, ast.ExceptHandler) and node in links.scopes.globals:
            renamed = self._bound_name(module, node) != node.name
            if renamed:
                raise unsupported(module, node.body[0], "move this `except` into a function")

    def _import(self, module: Module, statement: Import, alias: ast.alias) -> str:
        links, name = self._linker.links[module], self._bound_name(module, alias)
        source, item = links.origin(statement, alias)
        if statement in links.lazy_imports:
            return self._binding(name, self._linker.find(source, item, module, statement))
        if item:
            return f"from {source} import {_alias(item, name)}"
        if alias.asname:
            return f"import {_alias(source, name)}"
        package = source.partition(".")[0]
        return f"import {source}" + (f";import {package} as {name}" if name != package else "")

    def _bound_name(self, module: Module, node: ast.AST) -> str:
        (name,) = bound_by(node)
        return self._value(Symbol(module, name)) if node in module.scopes.globals else name


def _alias(item: str, name: str) -> str:
    return item if item == name else f"{item} as {name}"
