"""`pocketwell traceback`, on text as people paste it."""

import re
import time

import pytest
from pocketwell import layout
from pocketwell.build import drive as build

from support.command import pocketwell
from support.install.drives import fill

SOURCES = {
    "code.py": b"from console.pen import Pen\n\nPen().draw()\n",
    "lib/console/ink.py": b'"""Ink."""\n\n\ndef flow(pen):\n    # Why.\n    return pen._nib_size\n',
    "lib/console/pen.py": b"from .ink import flow\n\n\nclass Pen:\n    def draw(self):\n"
    b"        self._nib_size = flow(self)\n",
}
EXPECTED = """\
  File "code.py", line 3, in <module>
    Pen().draw()
  File "lib/console/pen.py", line 6, in draw
    self._nib_size = flow(self)
  File "lib/console/ink.py", line 6, in flow
    return pen._nib_size
AttributeError: 'Pen' object has no attribute '_nib_size'
"""


@pytest.fixture(autouse=True)
def firmware(monkeypatch, tmp_path):
    monkeypatch.setattr(layout, "FIRMWARE", fill(tmp_path / "firmware", SOURCES))
    return layout.FIRMWARE


def board_output():
    """Run the joined program, and print its failure as CircuitPython does."""
    program = build.joined_firmware()
    scope = {}
    unit = "lib/console/a0.py"
    exec(compile(program.files[unit].text, program.label(unit), "exec"), scope)
    main = "\n" + program.files["code.py"].text.partition("\n")[2]  # Without its import.
    with pytest.raises(AttributeError) as caught:
        exec(compile(main, "code.py", "exec"), scope)
    frames = "".join(
        f'  File "{entry.path}", line {entry.lineno + 1}, in {entry.name}\r\n'
        for entry in caught.traceback[1:]
    ).replace(f"{layout.Path.cwd()}/", "")
    return f"Traceback (most recent call last):\r\n{frames}AttributeError: {caught.value}\r\n"


def test_it_gives_the_sources_files_lines_functions_and_names():
    text = board_output()
    assert "_nib_size" not in text and "in flow" not in text
    assert pocketwell("traceback", stdin=text).output == EXPECTED


@pytest.mark.parametrize(
    "paste",
    [
        lambda text: "\x1b]0;🐍code.py | 10.2.1\x1b\\output:\r\n\x1b[31m" + text + "\x1b[0m",
        lambda text: text + "\x1b]0;🐍3@code.py AttributeError | 10.2.1\x1b\\\r\nCode done.",
        lambda text: "".join(f"[12:00:01.250] > {line}\n\n" for line in text.splitlines()),
        lambda text: text.replace('File "', "File “").replace('",', "”,").replace("  ", "\xa0\xa0"),
        lambda text: text.replace(" ", "\xa0"),
        lambda text: text.replace("\r\n", " "),
        lambda text: text.replace(", line", ",\nline").replace(", in", ",\nin"),
        lambda text: text.replace("\r\n", "\r"),
    ],
)  # fmt: skip
def test_what_a_terminal_adds_makes_no_difference(paste):
    assert pocketwell("traceback", stdin=paste(board_output()).encode()).output == EXPECTED


@pytest.mark.parametrize(
    "frame",
    [
        'Fichier "{}", ligne {}, dans {}',
        'Fil "{}", rad {}, i{}',
        'W\u00e9nji\u00e0n "{}", d\u00ec {} h\u00e1ng, z\u00e0i {}',
        '"{}" dosyas\u0131, {} numaral\u0131 sat\u0131r, i\u00e7inde {}',
        '\u0424\u0430\u0439\u043b "{}", \u0441\u0442\u0440\u043e\u043a\u0430 {}, \u0432 {}',
        '\u30d5\u30a1\u30a4\u30eb "{}", \u884c {}{} \u5185\u306e',
    ],
    ids=["French", "Swedish", "Pinyin", "Turkish", "Russian", "Japanese"],
)
def test_the_board_s_language_makes_no_difference(frame):
    text = re.sub(
        r'File "(.*)", line (\d+), in (\S+)', lambda m: frame.format(*m.groups()), board_output()
    )
    said = pocketwell("traceback", stdin=text.replace("has no attribute", "sans").encode()).output
    assert said == EXPECTED.replace("has no attribute", "sans")


def test_a_file_that_does_not_name_the_build_needs_the_frames_before_it():
    text = board_output()
    label = build.joined_firmware().label("lib/console/a0.py")
    before, _, after = text.rpartition(label)
    inner = "/lib/console/a0.mpy" + after
    assert pocketwell("traceback", stdin=before + inner).output == EXPECTED
    assert "lacks its first lines" in pocketwell("traceback", stdin='File "' + inner).stderr


def test_a_long_log_takes_time_in_proportion():
    text = board_output()
    times = 850_000 // len(text)
    start = time.process_time()
    assert pocketwell("traceback", stdin=text * times).output == EXPECTED * times
    assert time.process_time() - start < 3


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_saved_log(tmp_path, encoding):
    fill(tmp_path, {"log.txt": board_output().encode(encoding)})
    assert pocketwell("traceback", tmp_path / "log.txt").output == EXPECTED


@pytest.mark.parametrize(
    "edit", [lambda text: b"# A note.\n" + text, lambda text: text + b"N = []"]
)
def test_a_build_of_other_sources_is_noticed(firmware, edit):
    text = board_output()
    fill(firmware, {"lib/console/ink.py": edit(SOURCES["lib/console/ink.py"])})
    result = pocketwell("traceback", stdin=text)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "from a build of other sources" in result.stderr


@pytest.mark.parametrize(
    ("frame", "answer"),
    [
        ('File "/lib/console/ink.py", line 6, in flow', "    return pen._nib_size"),
        ('File "lib/neopixel.py", line 9, in f', 'File "lib/neopixel.py", line 9, in f'),
        ('File "/lib/console/ink.py", line 6, in dry', "or from other sources"),
        ('File "/lib/console/ink.py", line 60, in flow', "or from other sources"),
        ('File "lib/console/heap.py", line 6, in free', "from other sources, with a"),
        ("It broke.", "there is no traceback in this"),
        ("a" * 900_000, "there is no traceback in this"),
    ],
    ids=lambda value: value[:50],
)  # fmt: skip
def test_frames_of_files_that_are_not_joined(frame, answer):
    assert answer in pocketwell("traceback", stdin=frame).output
