"""The drive's sources taken together, for rewrites that must see every use of a name."""

import ast
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property

from .scopes import Scopes, bound_by, name_of, walk

Placed = ast.stmt | ast.expr | ast.arg


class Module:
    """A slimmed file, and the changes to be made to it. No change moves a line."""

    def __init__(self, path: str, source: str) -> None:
        self.path = path
        self.size = len(source) - source.count("\n")
        self.tree = ast.parse(source)
        self.nodes = walk(self.tree)
        #: How often each name is bound, in any scope.
        self.bindings = Counter(name for node in self.nodes for name in bound_by(node))
        self.classes = [node.name for node in self.tree.body if isinstance(node, ast.ClassDef)]
        self.strings = {
            node.value
            for node in self.nodes
            if isinstance(node, ast.Constant) and isinstance(node.value, str)
        }
        self._text = source.encode()  # A node's columns count bytes.
        self._starts = [0, 0]  # By line.
        for line in self._text.split(b"\n"):
            self._starts.append(self._starts[-1] + len(line) + 1)
        self._changes: list[tuple[int, int, str]] = []

    @cached_property
    def scopes(self) -> Scopes:
        return Scopes(self.tree)

    @property
    def name(self) -> str:
        return ".".join(self._parts()).removesuffix(".__init__")

    @property
    def package(self) -> str:
        """The outermost package: engine, hw or console."""
        return self._parts()[0]

    def source_of(self, statement: ast.ImportFrom) -> str:
        """The full name of the module that one of this one's statements imports from."""
        package = self._parts()[: -statement.level] if statement.level else []
        return ".".join([*package, statement.module] if statement.module else package)

    def replace(self, node: Placed, text: str) -> None:
        """Put `text` in a node's place. Changes to parts of that node are then void."""
        self._changes.append((*self._span(node), text))

    def rename(self, node: ast.Name | ast.Attribute | ast.arg, name: str) -> None:
        end = self._span(node)[1]
        self._changes.append((end - len(name_of(node).encode()), end, name))

    def rename_definition(self, node: ast.FunctionDef | ast.ClassDef, name: str) -> None:
        start = self._text.index(b" " + node.name.encode(), self._span(node)[0]) + 1
        self._changes.append((start, start + len(node.name.encode()), name))

    def restate(self, statement: ast.stmt, text: str) -> None:
        """Put one line in a statement's place. With no text the statement does nothing."""
        breaks = (statement.end_lineno or 0) - statement.lineno
        end = self._span(statement)[1]
        if not text and statement.col_offset == 0 and self._text[end : end + 1] != b";":
            self.replace(statement, "\n" * breaks)
        else:
            self.replace(statement, (text or "pass") + " \\\n" * breaks + ";pass" * bool(breaks))

    def rewritten(self) -> str:
        parts: list[str] = []
        done = 0
        for start, end, text in sorted(self._changes):
            if start >= done:
                parts += self._text[done:start].decode(), text
                done = end
        return "".join(parts) + self._text[done:].decode()

    def _parts(self) -> list[str]:
        return self.path.removeprefix("lib/").removesuffix(".py").split("/")

    def _span(self, node: Placed) -> tuple[int, int]:
        end = self._starts[node.end_lineno or 0] + (node.end_col_offset or 0)
        return self._starts[node.lineno] + node.col_offset, end


class Program:
    def __init__(self, sources: Mapping[str, str]) -> None:
        self.modules = [Module(path, source) for path, source in sources.items()]
        self.nodes = [node for module in self.modules for node in module.nodes]
        self.named = {module.name: module for module in self.modules}
        self.attributes = [node for node in self.nodes if isinstance(node, ast.Attribute)]
        self.keywords = {n.arg for n in self.nodes if isinstance(n, ast.keyword) and n.arg}
        #: Every string. One that spells a name may be meant for `getattr`, `__all__` or `**`.
        self.strings = {string for module in self.modules for string in module.strings}

    def reachable(self, roots: Iterable[Module]) -> list[Module]:
        """The roots and all that they can import, by a statement or a dotted name in a string."""
        found = list(roots)
        for module in found:
            names = [module.name.rpartition(".")[0], *sorted(s for s in module.strings if "." in s)]
            for node in module.nodes:
                if isinstance(node, ast.ImportFrom):
                    source = module.source_of(node)
                    names += source, *(f"{source}.{alias.name}" for alias in node.names)
                elif isinstance(node, ast.Import):
                    names += (alias.name for alias in node.names)
            for each in map(self.named.get, names):
                if each and each not in found:
                    found.append(each)
        return found

    def rewritten(self) -> dict[str, str]:
        return {module.path: module.rewritten() for module in self.modules}
