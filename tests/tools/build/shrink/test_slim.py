import ast
import textwrap

import pytest
from pocketwell import layout
from pocketwell.build.drive import drive_files
from pocketwell.build.shrink.slim import slim


def test_only_what_runs_is_left_and_it_is_on_the_same_lines():
    source = '''\
        """A module."""
        from __future__ import annotations
        TYPE_CHECKING = False
        if TYPE_CHECKING:
            from typing import Any
        try:
            from typing import Tuple
        except ImportError:
            pass
        class Well:
            """Only words."""
            depth: int
        @staticmethod
        def drop(piece: dict[str, int] = {}, *rest: "é") -> tuple[int, int]:
            """Lets go,
            at once."""
            rows: list[int] = [  # Why.
                1 + 2,
            ]
            return f"{rows[0] = :>{3}} # kept"
        '''
    assert slim(textwrap.dedent(source)).split("\n") == [
        *[""] * 9,
        "class Well:",
        " pass",
        "",
        "@staticmethod",
        "def drop(piece={},*rest):",
        "",
        "",
        " rows=[",
        "1+2,",
        "]",
        ' return f"{rows[0] = :>{3}} # kept"',
        "",
    ]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("", ""),
        ('def f(): "doc"', "def f():pass\n"),
        ('"doc"; a = 1', "pass;a=1\n"),
        ('a = "" "b"', 'a="" "b"\n'),
        ("a = 1 .real if b else -1", "a=1 .real if b else-1\n"),
        ('a = """x\n  y"""; b = 1\nc = 2', 'a="""x\n  y""";b=1\nc=2\n'),
        ("a: tuple[\n int\n] = 1", "a \\\n \\\n=1\n"),
        ("def f(a: (int) = 1) -> (int): a", "def f(a=1):a\n"),
        ("é = 'é'; b: int = lambda c=1: c", "é='é';b=lambda c=1:c\n"),
        ("if TYPE_CHECKING:\n  import a\nelse:\n  a = 1", "if False:\n pass\nelse:\n a=1\n"),
        ("if a:\n  b\nelif TYPE_CHECKING:\n  c", "if a:\n b\npass\n"),
        ("try:\n  import a\nexcept ImportError:\n  pass", None),
    ],
)
def test_awkward_sources(source, expected):
    assert slim(source + "\n") == (expected or source.replace("  ", " ") + "\n" * bool(source))
    ast.parse(slim(source + "\n"))


def expressions(source):
    """Each line and expression of a source, but for those that slimming may drop."""
    found = []

    def visit(node):
        for field, value in ast.iter_fields(node):
            for child in value if isinstance(value, list) else [value]:
                if not isinstance(child, ast.AST) or field in ("annotation", "returns"):
                    continue
                if isinstance(child, ast.expr):
                    found.append((child.lineno, ast.dump(child)))
                elif not dropped(child):
                    visit(child)

    def dropped(node):
        if isinstance(node, ast.Expr | ast.AnnAssign):
            return node.value is None or (type(node), type(node.value)) == (ast.Expr, ast.Constant)
        if isinstance(node, ast.FunctionDef) and all(map(dropped, node.body[:-1])):
            return ast.unparse(node.body[-1]) == "raise NotImplementedError"
        starts = ("TYPE_CHECKING", "if TYPE_CHECKING", "try:\n    from typing", "def wrap_text_to")
        return isinstance(node, ast.stmt) and ast.unparse(node).startswith(starts)

    visit(ast.parse(source))
    return found


def test_slimming_keeps_each_expression_of_every_shipped_file_on_its_line():
    """The build then folds and renames too; test_build.py checks the lines of what it writes."""
    for path in drive_files():
        if path.endswith(".py") and "adafruit" not in path:
            source = (layout.FIRMWARE / path).read_text(encoding="utf-8")
            assert expressions(slim(source)) == expressions(source), path


def test_an_abstract_method_goes_and_one_that_only_may_raise_stays():
    abstract = ' @property\n def f(self) -> int:\n  "Why."\n  raise NotImplementedError\n'
    other = " def g(self):\n  self.h()\n  raise NotImplementedError\n"
    assert slim(f"class A:\n{abstract}{other}") == f"class A:\n\n\n\n\n{other}"
    assert slim(f"class A:\n{abstract}") == "class A:\n pass\n"
