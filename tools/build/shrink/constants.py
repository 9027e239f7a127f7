"""Folds whole-number constants into their uses, as `const` would, and across modules too.

On the board a constant costs heap in every module that has its name, and a look-up at each use.
A constant here is a name in capitals that its module binds just once: at the top level to a number
made of literals and other constants, or by importing another constant.
"""

import ast
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress

from .program import Module, Program
from .scopes import name_of, walk

_SMALL = range(-(2**30), 2**30)  # A larger number is an object, and each use would have its own.
_PURE: dict[str, object] = {"max": max, "min": min, "range": range}

Constants = dict[Module, dict[str, int]]


def find_constants(program: Program, spared: Collection[str] = ()) -> Constants:
    """The constants of each module. Names that are `spared` count as variables."""
    variables = {n.attr for n in program.attributes if not isinstance(n.ctx, ast.Load)}
    variables.update(spared)

    found: Constants = {}

    def evaluate(module: Module) -> dict[str, int]:
        if module in found:
            return found[module]
        values = found[module] = {}

        def learn(name: str, value: object) -> None:
            fixed = module.bindings[name] == 1 and name.isupper() and name not in variables
            if fixed and type(value) is int and value in _SMALL:
                values[name] = value

        for origin, alias in _imports(program, module):
            learn(alias.asname or alias.name, evaluate(origin).get(alias.name))
        pure = {name: function for name, function in _PURE.items() if not module.bindings[name]}
        pure["const"] = lambda value: value  # micropython.const
        for statement in filter(targets, module.tree.body):
            scope: dict[str, object] = {"__builtins__": pure, **values}
            with suppress(Exception):  # It needs something that only the board has.
                exec(compile(ast.Module([statement], []), module.path, "exec"), scope)
                for name in targets(statement):
                    learn(name, scope[name])
        return values

    return {module: evaluate(module) for module in program.modules}


def fold_constants(sources: Mapping[str, str], public: Collection[str]) -> dict[str, str]:
    """The slimmed `sources`, folded, for a build in which each stays a file.

    A constant either leaves with its name, or stays a variable at every use. So no name is left
    that its owner could edit to no effect.
    """
    program = Program(sources)
    dotted = {node.attr for node in program.attributes if name_of(node.value) != "self"}
    spared = {*public, *program.strings, *dotted}
    read = spared | {n.id for n in program.nodes if type(n) is ast.Name and type(n.ctx) is ast.Load}
    read.update(node.name for node in program.nodes if isinstance(node, ast.alias))
    while staying := set(_staying(program, constants := find_constants(program, spared))):
        spared |= staying
    for module, numbers in constants.items():
        receivers = {node.value for node in module.nodes if isinstance(node, ast.Attribute)}
        for node in module.nodes:
            if isinstance(node, ast.Name) and node.id in numbers and type(node.ctx) is ast.Load:
                number = numbers[node.id]
                module.replace(
                    node, f"({number})" if number < 0 or node in receivers else f"{number}"
                )
            elif isinstance(node, ast.ImportFrom):
                left = [ast.unparse(a) for a in node.names if (a.asname or a.name) not in numbers]
                if len(left) < len(node.names):
                    origin = "." * node.level + (node.module or "")
                    module.restate(node, f"from {origin} import {','.join(left)}" if left else "")
        for statement in module.tree.body:
            names = targets(statement)
            unread = names and all(name.isupper() and name not in read for name in names)
            if unread or numbers.keys() & names:
                module.restate(statement, "")
    return program.rewritten()


def _staying(program: Program, constants: Constants) -> Iterator[str]:
    """The constants that are bound together with a variable, or are imported as one."""
    for module, numbers in constants.items():
        for names in map(targets, module.tree.body):
            if not numbers.keys() >= set(names):
                yield from numbers.keys() & names
        for origin, alias in _imports(program, module):
            if alias.name in constants[origin] and (alias.asname or alias.name) not in numbers:
                yield alias.name


def _imports(program: Program, module: Module) -> list[tuple[Module, ast.alias]]:
    return [
        (program.named[module.source_of(node)], alias)
        for node in module.nodes
        if isinstance(node, ast.ImportFrom) and module.source_of(node) in program.named
        for alias in node.names
    ]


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
