"""Shortening names changes nothing that a program does, nor anything that others can name."""

import pytest
from pocketwell.build.shrink.rename_locals import shorten_names
from pocketwell.build.shrink.slim import slim


def shortened(*programs, interface=False):
    sources = {f"m{n}.py": slim(program) for n, program in enumerate(programs)}
    return list(shorten_names(sources, lambda path: interface).values())


def test_the_same_short_names_serve_every_function_class_and_file():
    program = "class {0}:\n def _get(self, {1}):\n  self._{1} = {1}\n  return self._{1}, _g{1}\n"
    program += "_g{1} = 1"
    done = shortened(program.format("A", "one"), program.format("B", "two"))
    assert done[0] == "class A:\n def _get(self,a):\n  self._1=a\n  return self._1,_0\n_0=1\n"
    assert done[1] == done[0].replace("A", "B")


@pytest.mark.parametrize(
    "program",
    [
        "def f(one, two): return one - two\nx = f(3, two=1)",
        "def f(one): return one\nx = f(**{'one': 1})",
        "a = 1\ndef f(one): return a + one\nx = f(2)",
        "def f(b, a): return b - a\nx = f(1, 2)",
        "def f(one):\n def a(): return one\n return a()\nx = f(2)",
        "one = 1\ndef f(): return [one for one in (2,)], one\nx = f()",
        "def f(): return [max for max in (2,)], max(1, 2)\nx = f()",
        "one = 1\ndef f(one=one): return one\nx = f()",
        "def f(one):\n def g():\n  nonlocal one\n  one += 1\n g()\n return one\nx = f(1)",
        "def f():\n global one, _two\n one = _two = 1\nf()\nx = one, _two",
        "def f(one):\n try: 1 / 0\n except Exception as a: return one\nx = f(1)",
        "def f(one):\n class K:\n  two = one\n return K.two\nx = f(1)",
        "def f(one, *more, **rest): return f'é{one}', 'é', more, rest\nx = f(1, 2, b=3)",
        "def f(): import math as one; two = one.e; return two\nx = f()",
        "_one, _0 = 1, 2\nx = _one, _0, f'{_0}'",
        "class A: pass\nk = A()\nk._one = 1\nx = getattr(k, '_one')",
        "from collections import namedtuple\nx = namedtuple('T', 'one')(1)._asdict()",
        "x = (lambda " + ",".join(f"v{n}" for n in range(30)) + ": v29 - v1)(*range(30))",
    ],
)
def test_a_program_gives_what_it_gave(program):
    before, after = {}, {}
    exec(program, before)
    exec(shortened(program)[0], after)
    assert after["x"] == before["x"]


@pytest.mark.parametrize(
    "second",
    [
        "class B(A):\n def put(self): self._two = 2\nk = B()\nk.put()",
        "class B(A):\n _two = 2\nk = B()",
        "C = A\nclass B(C):\n def put(self): self._two = 2\nk = B()\nk.put()",
        "class C:\n def put(self): self._two = 2\nclass B(A, C): pass\nk = B()\nk.put()",
        "k = A()\nk._two = 2",
    ],
)
def test_attributes_that_can_meet_on_one_object_stay_apart(second):
    first = "class A:\n def __init__(self): self._one = 1"
    scope = {}
    for program in shortened(first, second):
        assert "_one" not in program and "_two" not in program
        exec(program, scope)
    assert sorted(getattr(scope["k"], name) for name in ("_0", "_1")) == [1, 2]


def test_an_imported_private_name_stays():
    assert shortened("_one = 1", "from m0 import _one as two")[0] == "_one=1\n"


def test_an_interface_keeps_the_parameters_of_its_public_functions():
    program = "def __init__(one): two = one\ndef press(one): pass\ndef _move(one): pass"
    assert shortened(program, interface=True) == [
        "def __init__(one):a=one\ndef press(one):pass\ndef _move(a):pass\n"
    ]
