"""Follows every use of a global name to the module that defines it."""

import ast
from dataclasses import dataclass

from ...common.errors import UserError
from .constants import find_constants
from .program import Module, Program
from .scopes import bound_by

Import = ast.Import | ast.ImportFrom


@dataclass(frozen=True)
class Symbol:
    """A global, in the module that defines it. Without a name it is the module itself."""

    module: Module
    name: str = ""


class Links:
    """What one module of a program refers to.

    An import of the program's own code is static if it is a top-level statement whose names are
    bound nowhere else. Any other is lazy.
    """

    def __init__(self, module: Module, linker: "Linker") -> None:
        self.module = module
        self.scopes = module.scopes
        self.static_imports: list[Import] = []
        self.lazy_imports: list[Import] = []
        #: For each name of a static import, the module and the name in it.
        self.imported: dict[str, tuple[str, str]] = {}
        #: The globals that hold a built-in module or a library, or something from one.
        self.external: dict[str, str] = {}
        #: Each `name` or `module.name` that means a symbol. The linker fills this in.
        self.uses: dict[ast.Name | ast.Attribute, Symbol] = {}
        self.builtins: set[str] = set()
        #: The strings that name a module, for `__import__`.
        self.named_modules = {
            node: linker.program.named[node.value]
            for node in module.nodes
            if isinstance(node, ast.Constant)
            and isinstance(node.value, str)
            and "." in node.value
            and node.value in linker.program.named
        }
        for node in module.nodes:
            if isinstance(node, Import):
                self._sort_import(node, linker.packages)

    def origin(self, statement: Import, alias: ast.alias) -> tuple[str, str]:
        if isinstance(statement, ast.Import):
            return alias.name, ""
        return self.module.source_of(statement), alias.name

    def _sort_import(self, statement: Import, packages: set[str]) -> None:
        origins = {bound_by(alias)[0]: self.origin(statement, alias) for alias in statement.names}
        own = {source.partition(".")[0] in packages for source, _ in origins.values()}
        dotted = isinstance(statement, ast.Import) and not all(a.asname for a in statement.names)
        if "*" in origins or (True in own and (dotted or False in own)):
            raise unsupported(self.module, statement, "write this import as `from A import B`")
        if False in own:
            if statement.names[0] in self.scopes.globals:
                self.external |= {name: ".".join(origin) for name, origin in origins.items()}
        elif statement in self.module.tree.body and all(
            self.scopes.bindings[name] == 1 for name in origins
        ):
            self.static_imports.append(statement)
            self.imported |= origins
        else:
            self.lazy_imports.append(statement)


class Linker:
    """The links of every module in a program."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.packages = {module.package for module in program.modules if "/" in module.path}
        self.links = {module: Links(module, self) for module in program.modules}
        self.attributes = {node.attr for node in program.attributes}
        #: The constants that are written into their uses.
        self.numbers = {
            Symbol(module, name): number
            for module, numbers in find_constants(program).items()
            for name, number in numbers.items()
        }

    def exports(self, module: Module) -> dict[str, Symbol]:
        """What a program that holds the module as an object might ask it for."""
        links = self.links[module]
        asked = (self.attributes | self.program.strings) & links.scopes.bindings.keys()
        found = {name: self.lookup(module.name, name) for name in sorted(asked)}
        return {
            name: symbol
            for name, symbol in found.items()
            if symbol and symbol.name and name not in links.external and name[0] != "_"
        }

    def find(self, source: str, name: str, user: Module, node: ast.stmt | ast.expr) -> Symbol:
        """What `from source import name` gives to `user`, or for no name the module."""
        symbol = self.lookup(source, name)
        if symbol is None:
            raise unsupported(user, node, f"there is no {'.'.join(filter(None, (source, name)))}")
        if symbol.module is not user and symbol.name in self.links[symbol.module].scopes.rebound:
            owner = symbol.module.name
            raise unsupported(user, node, f"{name} changes, so only {owner} may use it")
        return symbol

    def lookup(self, source: str, name: str) -> Symbol | None:
        module = self.program.named.get(source)
        if module and not name:
            return Symbol(module)
        if module and name in self.links[module].scopes.bindings:
            origin = self.links[module].imported.get(name)
            if origin is None:
                return Symbol(module, name)
            if origin != (source, name):  # Else it is a package's `from . import module`.
                return self.lookup(*origin)
        inner = self.program.named.get(f"{source}.{name}")
        return Symbol(inner) if inner else None

    def lazy_targets(self, module: Module) -> dict[ast.alias, Symbol]:
        links = self.links[module]
        return {
            alias: self.find(*links.origin(statement, alias), module, statement)
            for statement in links.lazy_imports
            for alias in statement.names
        }

    def link(self, module: Module) -> Links:
        """Fill in the uses of a module."""
        links = self.links[module]
        for node in reversed(module.nodes):  # A node's parts come before it.
            if isinstance(node, ast.Name) and node in links.scopes.globals:
                if node.id in links.scopes.bindings:
                    links.uses[node] = self.find(module.name, node.id, module, node)
                else:
                    links.builtins.add(node.id)
            elif isinstance(node, ast.Attribute) and isinstance(
                node.value, ast.Name | ast.Attribute
            ):
                owner = links.uses.get(node.value)
                if owner and not owner.name:
                    if not isinstance(node.ctx, ast.Load):
                        raise unsupported(module, node, "only its own module may set a global")
                    del links.uses[node.value]
                    links.uses[node] = self.find(owner.module.name, node.attr, module, node)
        return links


def unsupported(module: Module, node: ast.stmt | ast.expr, cause: str) -> UserError:
    return UserError(f"{module.path}, line {node.lineno} cannot be built: {cause}")
