"""Folds whole-number constants into their uses, as `const` would, and across modules too.

On the board a constant costs heap in every module that has its name, and a look-up at each use.
A constant here is a name in capitals that its module binds just once: at the top level to a value
made of literals and other constants, or by importing another constant.
"""

import ast
from collections.abc import Callable, Mapping

from .program import Module, Program, is_own, walk

_SMALL = range(-(2**30), 2**30)  # A larger number is an object, and each use would have its own.
_PURE: dict[str, object] = {"len": len, "max": max, "min": min, "range": range}


def fold_constants(
    sources: Mapping[str, str], is_interface: Callable[[str], bool]
) -> dict[str, str]:
    """The slimmed `sources`, folded. A path that `is_interface` keeps its own public constants."""
    program = Program(sources)
    constants = Constants(program)
    dotted = {n.attr for n in program.nodes if isinstance(n, ast.Attribute) and not is_own(n)}
    for module in program.modules:
        numbers = constants.numbers(module)
        defined = {name for statement in module.tree.body for name in targets(statement)}
        reached = dotted | module.formatted | module.strings | (defined & program.strings)
        if is_interface(module.path):
            reached |= {name for name in defined if not name.startswith("_")}
        for name in reached & numbers.keys():
            constants.keep(module, name)
        for origin, alias in constants.imports[module]:
            if (alias.asname or alias.name) not in numbers:
                constants.keep(origin, alias.name)
    for module in program.modules:
        numbers = constants.numbers(module)
        _fold_uses(module, numbers)
        _drop_bindings(module, numbers, numbers.keys() - constants.kept[module])
    return program.rewritten()


class Constants:
    """Each module's constants, and in `kept` those whose names must still be there."""

    def __init__(self, program: Program) -> None:
        self.kept: dict[Module, set[str]] = {module: set() for module in program.modules}
        named = program.named
        #: What each module imports by name from the others.
        self.imports = {
            module: [
                (named[module.source_of(node)], alias)
                for node in module.nodes
                if isinstance(node, ast.ImportFrom) and module.source_of(node) in named
                for alias in node.names
            ]
            for module in program.modules
        }
        self._values: dict[Module, dict[str, object]] = {}
        self._set_from_outside = {
            node.attr
            for node in program.nodes
            if isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load)
        }

    def numbers(self, module: Module) -> dict[str, int]:
        values = self._evaluate(module)
        return {name: v for name, v in values.items() if type(v) is int and v in _SMALL}

    def keep(self, module: Module, name: str) -> None:
        if name in self.kept[module]:
            return
        self.kept[module].add(name)
        if name == "*":
            for each in self.numbers(module):
                self.keep(module, each)
        for origin, alias in self.imports[module]:
            if (alias.asname or alias.name) == name:
                self.keep(origin, alias.name)

    def _evaluate(self, module: Module) -> dict[str, object]:
        if module in self._values:
            return self._values[module]
        values = self._values[module] = {}

        def learn(name: str, value: object) -> None:
            fixed = module.bindings[name] == 1 and name not in self._set_from_outside
            if fixed and name.isupper() and _is_immutable(value):
                values[name] = value

        for origin, alias in self.imports[module]:
            learn(alias.asname or alias.name, self._evaluate(origin).get(alias.name))
        pure = {name: function for name, function in _PURE.items() if not module.bindings[name]}
        pure["const"] = lambda value: value  # micropython.const
        for statement in module.tree.body:
            if targets(statement):
                scope: dict[str, object] = {"__builtins__": pure, **values}
                try:
                    exec(compile(ast.Module([statement], []), module.path, "exec"), scope)
                except Exception:
                    continue  # It needs something that only the board has.
                for name in targets(statement):
                    learn(name, scope[name])
        return values


def _is_immutable(value: object) -> bool:
    if isinstance(value, tuple):
        return all(map(_is_immutable, value))
    return isinstance(value, int | str | bytes)


def targets(statement: ast.AST) -> list[str]:
    """The names of `A = ...` or `A, B = ...`, if the statement can do nothing but bind them."""
    if not isinstance(statement, ast.Assign) or len(statement.targets) > 1:
        return []
    if any(isinstance(node, ast.Attribute | ast.NamedExpr) for node in walk(statement)):
        return []
    target = statement.targets[0]
    parts = target.elts if isinstance(target, ast.Tuple) else [target]
    names = [part.id for part in parts if isinstance(part, ast.Name)]
    return names if len(names) == len(parts) else []


def _fold_uses(module: Module, numbers: Mapping[str, int]) -> None:
    dotted = {node.value for node in module.nodes if isinstance(node, ast.Attribute)}
    for node in module.nodes:
        if not isinstance(node, ast.Name) or not isinstance(node.ctx, ast.Load):
            continue
        if node.id in numbers and node not in module.quoted:
            number = numbers[node.id]
            module.replace(node, f"({number})" if number < 0 or node in dotted else str(number))


def _drop_bindings(module: Module, numbers: Mapping[str, int], spare: set[str]) -> None:
    for node in module.nodes:
        if isinstance(node, ast.ImportFrom):
            left = [ast.unparse(a) for a in node.names if (a.asname or a.name) not in spare]
            if len(left) < len(node.names):
                origin = "." * node.level + (node.module or "")
                _restate(module, node, f"from {origin} import", left)
        elif isinstance(node, ast.Assign) and node in module.tree.body:
            names = targets(node)
            if spare.intersection(names) and numbers.keys() >= set(names):
                left = [name for name in names if name not in spare]
                _restate(module, node, ",".join(left) + "=", [str(numbers[name]) for name in left])


def _restate(module: Module, statement: ast.stmt, head: str, items: list[str]) -> None:
    """Write a statement anew on as many lines. With no items it does nothing."""
    breaks = "\n" * ((statement.end_lineno or 0) - statement.lineno)
    if items:
        module.replace(statement, f"{head}({','.join(items)}{breaks})")
    else:
        module.replace(statement, breaks if module.fills_lines(statement) else f"(0{breaks})")
