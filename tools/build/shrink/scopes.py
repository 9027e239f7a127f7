"""Sorts the names in a module into globals, members of classes and local variables."""

import ast
from collections import Counter
from collections.abc import Iterable

_BINDING = {
    *(ast.Name, ast.arg, ast.alias, ast.Global, ast.Nonlocal, ast.ExceptHandler),
    *(ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef),
}
_FUNCTIONS = (ast.FunctionDef, ast.Lambda)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


class Scopes:
    """The nodes that use or bind a global, and those that use or bind a member in a class's body.

    A node is a `Name`, a `def`, a `class`, an import's `alias` or an `except`.
    """

    def __init__(self, tree: ast.Module) -> None:
        self.globals: set[ast.AST] = set()
        self.members: set[ast.AST] = set()
        self.local_names: set[str] = set()
        #: The members that would hide a global of their name from their class's body.
        self.hiding: set[str] = set()
        #: The globals that a function binds.
        self.rebound: set[str] = set()
        self._visit(tree, frozenset())
        #: How often each global is bound.
        self.bindings = Counter(name for node in self.globals for name in bound_by(node))

    def _visit(self, scope: ast.AST, enclosing: frozenset[str]) -> None:
        nodes = _nodes_in(scope)
        declared = {name for n in nodes if isinstance(n, ast.Global) for name in n.names}
        self.rebound |= declared
        if isinstance(scope, _FUNCTIONS + _COMPREHENSIONS):
            own = {name for node in nodes for name in bound_by(node)}
            enclosing = (enclosing | own) - declared
            self.local_names |= enclosing
        members: set[str] = set()
        for node in nodes:
            bound = [] if isinstance(node, ast.Global | ast.Nonlocal) else bound_by(node)
            name = node.id if isinstance(node, ast.Name) else "".join(bound)
            if isinstance(scope, ast.ClassDef) and (bound or name in members):
                members.add(name)
                self.members.add(node)
            elif name and name not in enclosing:
                self.globals.add(node)
                self.hiding |= members
            if isinstance(node, (*_FUNCTIONS, *_COMPREHENSIONS, ast.ClassDef)):
                self._visit(node, enclosing)


def _nodes_in(scope: ast.AST) -> list[ast.AST]:
    """The nodes that belong to a scope. What a statement reads comes before what it binds."""
    found: list[ast.AST] = []

    def add(nodes: Iterable[ast.AST]) -> None:
        for node in nodes:
            if not isinstance(node, ast.Name | ast.Constant):
                add(_parts(node)[0])
            found.append(node)

    add(_parts(scope)[1])
    return found


def _parts(node: ast.AST) -> tuple[list[ast.AST], list[ast.AST]]:
    """A node's parts in the scope round it, and those in the scope that it opens."""
    if isinstance(node, ast.Module):
        return [], [*node.body]
    if isinstance(node, _FUNCTIONS):
        given = node.args
        defaults = filter(None, [*given.defaults, *given.kw_defaults])
        parameters = (*given.posonlyargs, *given.args, *given.kwonlyargs, given.vararg, given.kwarg)
        body = node.body if isinstance(node.body, list) else [node.body]
        return [*getattr(node, "decorator_list", ()), *defaults], [*filter(None, parameters), *body]
    if isinstance(node, ast.ClassDef):
        return [*node.decorator_list, *node.bases], [*node.body]
    if isinstance(node, ast.Assign):
        return [node.value, *node.targets], []
    children = [child for child in ast.iter_child_nodes(node) if child._fields]
    if isinstance(node, _COMPREHENSIONS):
        first = node.generators[0]
        children.remove(first)
        return [first.iter], [first.target, *first.ifs, *children]
    return children, []


def name_of(node: ast.AST) -> str:
    """The name of a variable, an attribute or a parameter; empty for any other node."""
    if isinstance(node, ast.Name):
        return node.id
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.arg if isinstance(node, ast.arg) else ""


def bound_by(node: ast.AST) -> list[str]:
    """The variables that this one node binds or declares."""
    if type(node) not in _BINDING:
        return []
    if isinstance(node, ast.Name):
        return [] if isinstance(node.ctx, ast.Load) else [node.id]
    if isinstance(node, ast.arg):
        return [node.arg]
    if isinstance(node, ast.alias):
        return [node.asname or node.name.partition(".")[0]]
    if isinstance(node, (ast.Global, ast.Nonlocal)):
        return node.names
    return [name] if (name := getattr(node, "name", None)) else []  # A def, class or except.


def walk(root: ast.AST) -> list[ast.AST]:
    """A quicker `ast.walk`, which leaves out most nodes that have no fields."""
    nodes = [root]
    for node in nodes:
        for field in node._fields:
            value = getattr(node, field)
            if isinstance(value, list):
                nodes += [each for each in value if isinstance(each, ast.AST)]
            elif isinstance(value, ast.AST) and value._fields:
                nodes.append(value)
    return nodes
