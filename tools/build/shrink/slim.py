"""Strips a source file to what the board runs, leaving every token on its own line.

The board compiles a .py file at each boot and pays for every character, while a traceback is
only of use if its line numbers are those of the checkout.
"""

import ast
import io
import tokenize
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass

from .scopes import walk

_Position = tuple[int, int]  # Line from 1, column in characters.
_LAYOUT = (tokenize.NEWLINE, tokenize.INDENT, tokenize.DEDENT)
_OPENING, _CLOSING = ("(", "[", "{"), (")", "]", "}")


@dataclass
class _Token:
    kind: int
    text: str  # Emptied to cut the token.
    start: _Position


def slim(source: str) -> str:
    """`source` without docstrings, comments, typing, abstract methods or spare spaces."""
    tree = ast.parse(source)
    cutter = _Cutter(source)
    for node in walk(tree):
        cutter.cut_annotations(node)
        for field in ("body", "orelse", "finalbody"):
            block = getattr(node, field, None)
            if isinstance(block, list):
                cutter.cut_statements(node, block)
    return _join(cutter.tokens)


class _Cutter:
    """The tokens of a file, cut by the places of its syntax tree's nodes."""

    def __init__(self, source: str) -> None:
        self.lines = source.split("\n")
        self.tokens = list(_tokens(source))
        self.index = {t.start: i for i, t in enumerate(self.tokens) if t.kind not in _LAYOUT}
        self.texts = [token.text for token in self.tokens]
        for token in self.tokens:
            if token.text == "TYPE_CHECKING":
                token.text = "False"

    def cut_statements(self, owner: ast.AST, block: list[ast.stmt]) -> None:
        never_runs = isinstance(owner, ast.If) and _is_flag(owner.test) and block is owner.body
        dead = [statement for statement in block if never_runs or _is_idle(statement)]
        needs_a_body = len(dead) == len(block) and not isinstance(owner, ast.Module)
        for statement in dead:
            first = self._first(statement)
            if not self.tokens[first].text:
                continue  # It went with the statement round it.
            end = self._position(statement.end_lineno or 0, statement.end_col_offset or 0)
            after = bisect_left(self.tokens, end, first, key=lambda token: token.start)
            self._cut(first, after)
            if needs_a_body or self.texts[after] == ";":
                self.tokens[first].text = "pass"
                needs_a_body = False

    def cut_annotations(self, node: ast.AST) -> None:
        if isinstance(node, ast.arg) and node.annotation:
            colon = self._first(node) + 1
            self._cut(colon, self._find(colon, ",", "=", ")"))
        elif isinstance(node, ast.AnnAssign) and node.value:
            colon = self._find(self._first(node), ":")
            self._cut(colon, self._find(colon, "="))
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and node.returns:
            arrow = self._find(self._first(node), "->")
            self._cut(arrow, self._find(arrow, ":"))

    def _position(self, line: int, byte: int) -> _Position:
        return line, len(self.lines[line - 1].encode()[:byte].decode())

    def _first(self, node: ast.stmt | ast.arg) -> int:
        """The index of a node's first token, which may be a decorator's @."""
        for decorator in getattr(node, "decorator_list", ())[:1]:
            return self.index[decorator.lineno, node.col_offset]
        return self.index[self._position(node.lineno, node.col_offset)]

    def _find(self, at: int, *wanted: str) -> int:
        """The index of the next wanted token that is in no further brackets."""
        depth = 0
        while depth or self.texts[at] not in wanted:
            depth += (self.texts[at] in _OPENING) - (self.texts[at] in _CLOSING)
            at += 1
        return at

    def _cut(self, first: int, after: int) -> None:
        for token in self.tokens[first:after]:
            token.text = ""


def _is_flag(node: ast.expr) -> bool:
    return isinstance(node, ast.Name) and node.id == "TYPE_CHECKING"


def _is_idle(statement: ast.stmt) -> bool:
    """Whether a statement does nothing on the board."""
    match statement:
        case ast.Expr(ast.Constant()) | ast.AnnAssign(value=None) | ast.ImportFrom("__future__"):
            return True
        case ast.Assign([flag]) | ast.If(flag, orelse=[]):
            return _is_flag(flag)
        case ast.FunctionDef(body=[*before, ast.Raise(ast.Name("NotImplementedError"))]):
            return all(map(_is_idle, before))  # Without an abstract method, a call fails as well.
        case ast.Try(
            [ast.ImportFrom("typing"), *_],
            [ast.ExceptHandler(ast.Name("ImportError"), body=[ast.Pass()])],
            finalbody=[],
        ):
            return True  # The board has no `typing`, and searches every folder to find that out.
    return False


def _tokens(source: str) -> Iterator[_Token]:
    """The tokens that matter. An f-string is one token, as it is on the board."""
    lines = source.split("\n")
    opened: list[_Position] = []
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        name = tokenize.tok_name[token.type]
        if name == "FSTRING_START":
            opened.append(token.start)
        elif name == "FSTRING_END":
            start = opened.pop()
            if not opened:
                span = lines[start[0] - 1 : token.end[0]]
                span[-1] = span[-1][: token.end[1]]
                yield _Token(tokenize.STRING, "\n".join(span)[start[1] :], start)
        elif not opened and name not in ("COMMENT", "NL"):
            yield _Token(token.type, token.string, token.start)


def _join(tokens: list[_Token]) -> str:
    out: list[str] = []
    line, level, depth = 1, 0, 0
    previous: _Token | None = None  # In this logical line.
    for token in tokens:
        if token.kind in _LAYOUT:
            level += (token.kind == tokenize.INDENT) - (token.kind == tokenize.DEDENT)
            previous = None
        elif token.text:
            breaks = token.start[0] - line
            if previous is None:
                out.append("\n" * breaks + " " * level)
            elif breaks:
                out.append(("\n" if depth else " \\\n") * breaks)
            elif _would_fuse(previous, token):
                out.append(" ")
            out.append(token.text)
            line = token.start[0] + token.text.count("\n")
            depth += (token.text in _OPENING) - (token.text in _CLOSING)
            previous = token
    return "".join(out) + "\n" if out else ""


def _would_fuse(left: _Token, right: _Token) -> bool:
    if left.kind == tokenize.NUMBER and right.text[0] == ".":
        return True
    return tokenize.OP not in (left.kind, right.kind)
