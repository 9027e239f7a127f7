"""Shortening names changes nothing that a program does, nor anything that others can name."""

import pytest
from pocketwell.build.shrink.fstrings import expand_fstrings
from pocketwell.build.shrink.program import Program
from pocketwell.build.shrink.public import passed_by_name
from pocketwell.build.shrink.rename_attributes import new_attribute_names, rename_attributes
from pocketwell.build.shrink.rename_locals import rename_locals
from pocketwell.build.shrink.slim import slim


def shortened(source, path="m.py"):
    program = Program({path: expand_fstrings(slim(source))})
    (module,) = program.modules
    rename_locals(module, passed_by_name(program, module))
    rename_attributes(module, new_attribute_names([module]))
    return module.rewritten()


def test_locals_and_private_attributes_get_short_names():
    program = "class K:\n def _get(self, one):\n  self._two = self.three = one\n  self._get()"
    assert shortened(program) == "class K:\n def a(self,a):\n  self.b=self.three=a\n  self.a()\n"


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
        "import os\nclass A: _exit = 1\nx = A._exit, callable(os._exit)",
        "class A:\n _one = 1\n two = _one + 1\n a = 3\nx = A._one, A.two, A.a",
        "a = 2\nclass A:\n _one = 1\n two = a\nx = A._one, A.two",
        "from collections import namedtuple\nx = namedtuple('T', 'one')(1)._asdict()",
        "x = (lambda " + ",".join(f"v{n}" for n in range(30)) + ": v29 - v1)(*range(30))",
    ],
)
def test_a_program_gives_what_it_gave(program):
    before, after = {}, {}
    exec(program, before)
    exec(shortened(program), after)
    assert after["x"] == before["x"]


def test_a_keyword_that_only_a_library_passes_is_kept():
    assert shortened("def f(one, *, two): pass") == "def f(a,*,two):pass\n"


def test_the_engine_keeps_its_public_parameters():
    program = "def press(action, other): pass"
    assert shortened(program, "engine/game.py") == "def press(action,a):pass\n"
