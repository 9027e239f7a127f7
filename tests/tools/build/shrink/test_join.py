"""A joined program does what its modules did, and loads no more than they did."""

# ruff: noqa: E501

import math
import os
from textwrap import dedent

import pytest
from pocketwell.build.shrink.fstrings import expand_fstrings
from pocketwell.build.shrink.join import join
from pocketwell.build.shrink.program import Program
from pocketwell.build.shrink.rename_attributes import new_attribute_names
from pocketwell.build.shrink.slim import slim
from pocketwell.common.errors import UserError
from pocketwell.shim.importer import Importer, module

from support.install.drives import fill


def joined(main, **modules):
    """The sources and their joined form. `a` and the like are modules of the console."""
    sources = {f"lib/console/{name}.py": text for name, text in modules.items()} | {"code.py": main}
    sources = {path: expand_fstrings(slim(dedent(text))) for path, text in sources.items()}
    return sources, join(sources, "code.py", new_attribute_names(Program(sources).modules))


def run(folder, texts):
    """What the program leaves in its global `x`, and the modules that it has loaded."""
    fill(folder, {path: text.encode() for path, text in texts.items()})
    fill(folder, {"lib/console/__init__.py": b""})
    importer = Importer(lambda path: f"{folder}{path}")
    sys = module("sys", modules=importer.modules, path=importer.path)
    importer.built_in = {"os": os, "math": math, "sys": sys}
    importer.run_main("/code.py")
    return importer.modules["__main__"].x, importer.modules


def texts(program):
    return {path: file.text for path, file in program.files.items()}


def groups(program):
    names = (file.sources.values() for file in program.files.values() if file.sources)
    return sorted("".join(sorted(path[12:-3] for path in paths)) for paths in names)


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("from .b import g\ndef h(): return 1\ndef f(): return h(), g()", "def h(): return 2\ng=h"),
        ("from . import b\nT = [1]\ndef f(): return T, b.T, b.N", "T = [2]\nN = -3"),
        ("from . import b\ndef f(g=1): return g, b.g()", "def g(): return 2"),
        ("from .b import g as k\ndef f(): return k(g=3)", "def g(g): return g"),
        ("from .b import g\ndef f(): return max(1, 2), g()", "def max(): return 7\ng = max"),
        ("from math import e\nfrom .b import g\ndef f(): return e, g", "def e(): return 1\ng = e()"),
        ("import math\nfrom .b import math as m\ndef f(): return math.e, m", "math = 'text'"),
        ("from .b import g\ndef f(): return g(), g()", "n=0\ndef g():\n global n\n n+=1\n return n"),
        ("from .b import K\ndef f(): return K.size, K.twice", "size=[1]\nclass K:\n size=size\n twice=size*2"),
        ("from .b import one\ndef f(): return [one for one in one], lambda: one and 1", "one = 'ab'"),
        ("from .b import one, N\ndef f(): return f'{{{one!r:>{N}}}}' f'{N:02}'", "one = 'é'\nN = 6"),
        ("from .b import (\n N,\n M,\n)\ndef f(): return N**2, M.bit_length()", "N, M = -2, 5"),
        ("from .b import N, T\ndef f(): return N, T", "N, T = 2, [1]"),
        ("def f():\n from .b import g\n return g()", "def g(): return 4"),
        ("def f():\n from . import b\n return b.g(), b.N", "def g(): return 4\nN = 2"),
        ("from . import b\ndef f(): return [b][0].g()", "def g(): return 4"),
        ("try:\n from .b import g\nexcept ImportError:\n g = 0\ndef f(): return g", "g = 'one'"),
        ("def f(): return __import__('console.b', None, None, ('g',)).g()", "def g(): return 4"),
        ("from .b import K\ndef f(): return getattr(K(), 'one')", "class K:\n one = 1"),
        ("import os\nfrom .b import K\ndef f(): return K.linesep, os.linesep", "class K:\n linesep=1"),
        ("import os\nfrom .b import K\ndef f(): return K().sysname, os.uname().sysname", "class K:\n def __init__(self): self.sysname = 1"),
        ("from .b import K\ndef f(): return K.all", "".join(f"g{n} = ['{n}']\n" for n in range(40)) + "class K:\n" + "".join(f" _m{n} = 0\n" for n in range(40)) + " all = " + "+".join(f"g{n}" for n in range(40))),
        (
            "from .b import K\nclass L(K):\n def _get(self): return 2\n"
            "def f():\n k = L()\n k.held_value = 5\n return k.held_value",
            "class K:\n @property\n def held_value(self): return self._n + self._get()\n"
            " @held_value.setter\n def held_value(self, n): self._n = n",
        ),
    ],
)  # fmt: skip
def test_a_program_gives_what_it_gave(tmp_path, a, b):
    main = "from console.a import f\nx = f()\nx = [v() if callable(v) else v for v in x] if type(x) is tuple else x"
    sources, program = joined(main, a=a, b=b)
    assert run(tmp_path / "joined", texts(program))[0] == run(tmp_path / "plain", sources)[0]


APPS = {
    "r": "from .c import T\ndef load(n):\n"
    " return __import__(('console.a', 'console.b')[n], None, None, ('start',)).start(), T",
    "c": "T = ['core']",
    "a": "from .c import T\nfrom .p import P\nfrom .s import S\ndef start(): return T + P + S",
    "b": "from .s import S\nfrom .k import N\ndef start(): return S * N",
    "p": "P = ['own']",
    "s": "S = ['shared']",
    "k": "N = 2",
    "unused": "U = []",
}


@pytest.mark.parametrize(
    ("shared", "expected"),
    [("x" * 50_000, ["ap", "b", "cr", "s", "t", "u"]), ("x", ["ap", "b", "cr", "su", "t"])],
    ids=["large", "small"],
)
def test_modules_go_together_if_the_same_apps_need_them_or_if_it_costs_little(shared, expected):
    apps = APPS | {"s": f"from .u import U\nS = ['{shared}'] + U", "u": "U = []"}
    apps["t"] = "from .u import U\ndef start(): return U"
    apps["r"] += "\nTHIRD = 'console.t'"
    assert groups(joined("from console.r import load\nload(0)", **apps)[1]) == expected


def test_an_app_loads_no_other_app_s_code(tmp_path):
    _, program = joined("from console.r import load\nx = load(1)", **APPS)
    result, modules = run(tmp_path, texts(program))
    assert result == (["shared", "shared"], ["core"])
    assert not any(["own"] in vars(each).values() for each in modules.values())


def test_only_an_app_s_own_import_succeeds_as_each_costs_a_collection(tmp_path):
    _, program = joined("from console.r import load\nx = load(0), load(1)", **APPS)
    assert run(tmp_path, texts(program))[0][1] == (["shared", "shared"], ["core"])
    raising = [file for file in program.files.values() if "raise" in file.text.splitlines()[-1]]
    assert [list(file.sources.values()) for file in raising] == [["lib/console/s.py"]]


def test_an_app_s_short_strings_are_items_of_tuples_so_that_they_are_freed_with_it(tmp_path):
    a = "def start(): return 'Resume', ('Easy', 'Hard'), ('Hi '\n 'there').upper(), 'A longer text'"
    _, program = joined("from console.r import load\nx = load(0)", **(APPS | {"a": a}))
    text = "".join(texts(program).values())
    assert "('Resume',)[0]" in text and "('Easy','Hard')" in text and "['core']" in text
    expected = ("Resume", ("Easy", "Hard"), "HI THERE", "A longer text")
    assert run(tmp_path, texts(program))[0][0] == expected


def test_only_errors_and_attributes_that_are_not_private_keep_their_names():
    a = "class Pen:\n def draw(self): self._ink = self.nib_size = self.score = SHADES\nSHADES = []"
    a += "\nclass InkError(Exception): pass"
    text = "".join(texts(joined("from console.a import Pen\nPen().draw()", a=a)[1]).values())
    assert all(name in text for name in ("class InkError", ".score", ".nib_size", "def draw"))
    assert not any(name in text for name in ("_ink", "SHADES", "class Pen"))


@pytest.mark.parametrize(
    ("a", "cause"),
    [
        ("from .b import *", "write this import as"),
        ("import console.b", "write this import as"),
        ("from .b import n\nf = n", "n changes, so only console.b may use it"),
        ("from . import b\nb.T = 1", "only its own module may set a global"),
        ("from .b import gone\nf = gone", "there is no console.a.gone"),
    ],
)
def test_what_joining_would_change_is_refused(a, cause):
    with pytest.raises(UserError, match=rf"lib/console/a\.py, line \d cannot be built: {cause}"):
        joined("from console import a\nx = a", a=a, b="T = n = []\ndef g():\n global n\n n = 1")
