"""Folding constants changes neither what a program computes nor the line that anything is on."""

import textwrap

import pytest
from pocketwell.build.shrink.constants import fold_constants
from pocketwell.build.shrink.fstrings import expand_fstrings
from pocketwell.build.shrink.slim import slim


def folded(public=(), **modules):
    sources = {
        f"lib/p/{name}.py": expand_fstrings(slim(textwrap.dedent(text)))
        for name, text in modules.items()
    }
    done = fold_constants(sources, public)
    return {path[6:-3]: text for path, text in done.items()}


def test_a_constant_leaves_its_own_module_and_those_that_import_it():
    assert folded(
        a="A, B = range(2)\nC = B + 4\ndef f(): return C",
        b="from .a import (\nC as D,\nf,\n)\nE = D * 2\nx = E",
        c="def g():\n from p.b import E\n return E",
    ) == {
        "a": "\n\ndef f():return 5\n",
        "b": "from .a import f \\\n \\\n \\\n;pass\n\nx=10\n",
        "c": "def g():\n pass\n return 10\n",
    }


@pytest.mark.parametrize(
    "program",
    [
        "A = -2\nx = A ** 2, 1 - A",
        "A = 5\nx = A.bit_length()",
        "A = 5\nx = 'é', A if A else A",
        "A = 5\nx = f'{A:{A}}', A",
        "A = 1\nA = 2\nx = A",
        "A = 1\nA += 1\nx = A",
        "A = 1\nfor A in 2, 3: pass\nx = A",
        "A = 1\ndef f(A): return A\nx = f(2), A",
        "A = 1\ndef f():\n global A\n A = 2\nf()\nx = A",
        "A = 1\nclass K:\n A = 2\n B = A\nx = K.B, A",
        "A = 1\nx = [A for A in (2, 3)], dict(A=A)",
        "A = 1; B = (\n2\n); x = A + B",
        "A = B = 1\nx = A + B",
        "A, b = 1, 2\nx = A + b",
        "A, B = 1, 'b'\nx = A, B",
        "A = True\nx = A",
        "A = ([],)\nA[0].append(1)\nB = len(A[0])\nx = B",
        "def len(_): return 9\nA = len('a')\nx = A",
        "A = (b := 2)\nx = A + b",
        "if 0:\n A = 1\nelse:\n A = 2\nx = A",
        "A, B, C = [3 * n for n in range(3)]\nx = C, globals()['B']",
    ],
)
def test_a_program_gives_what_it_gave(program):
    before, after = {}, {}
    exec(program, before)
    text = folded(a=program)["a"]
    exec(text, after)
    assert repr(after["x"]) == repr(before["x"])
    assert text.count("\n") == program.count("\n") + 1


@pytest.mark.parametrize(
    "user",
    [
        "x = load('a').A",
        "x = getattr(load('a'), 'A')",
        "from .a import A\n__all__ = ['A']",
        "from .a import A\nA += 1",
    ],
)
def test_a_name_that_is_reached_some_other_way_stays_a_variable(user):
    done = folded(a="A = 1\nx = A", b=user)
    assert done == {"a": "A=1\nx=A\n", "b": slim(user)}


def test_a_name_that_is_set_from_outside_is_no_constant():
    assert folded(a="A = 1\nx = A", b="a.A = 2")["a"] == "A=1\nx=A\n"


def test_a_number_too_large_for_a_word_is_left():
    assert folded(a="A = 1 << 30\nx = A")["a"] == "A=1<<30\nx=A\n"


def test_no_name_is_left_that_could_be_edited_to_no_effect():
    """A is public, B is bound with it, and C follows from B."""
    done = folded(["A"], a="A, B = 1, 2\nC = B + 1\nD = 4\nx = A + C + D", b="from .a import B\nB")
    assert done == {"a": "A,B=1,2\nC=B+1\n\nx=A+C+4\n", "b": "from.a import B\nB\n"}
