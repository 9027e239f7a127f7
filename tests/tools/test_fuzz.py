"""Whatever a drive holds and whatever is pasted, a command answers in plain lines."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pocketwell.build import drive as build
from pocketwell.build import tracebacks
from pocketwell.common.errors import UserError
from pocketwell.common.printable import printable
from pocketwell.common.textfile import decode
from pocketwell.flash import manifest
from pocketwell.flash.saves import copy_file
from pocketwell.models.devices import DEVICE_FILE

from support.command import pocketwell
from support.fuzzing import examples, resaved, spoilt
from support.install.drives import boot_out, fill

_CODE = b"print()\n"
DRIVE = {
    "boot_out.txt": boot_out(),
    "code.py": _CODE,
    "boot.py": b"# Nothing.\n",
    "settings.toml": b'CIRCUITPY_PYSTACK_SIZE = 2048\nPOCKETWELL_ROWS = "GP8, GP9"\n'
    b"POCKETWELL_OFFSET = 32\n",
    DEVICE_FILE: b"pico-oled\n",
    manifest.PATH: manifest.encode({"code.py": _CODE}),
    copy_file.NAME: copy_file.fresh(),
}
_JSON = st.recursive(
    st.none() | st.integers() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text() | st.just("a.b.bin"), inner),
    max_leaves=5,
)


def assert_doctor_answers(drive, name, data):
    result = pocketwell("doctor", "--drive", fill(drive, DRIVE | {name: data}))
    lines = result.output.split("\n")
    assert all(line == printable(line) and len(line) < 6000 for line in lines)
    faults = [line for line in lines if line.startswith(("problem: ", "pocketwell: "))]
    assert result.exit_code == bool(faults)


@pytest.mark.parametrize("name", DRIVE)
@examples(30)
@given(data=st.data())
def test_doctor_answers_whatever_a_file_holds(tmp_path_factory, name, data):
    drive = tmp_path_factory.getbasetemp() / "fuzzed"
    assert_doctor_answers(drive, name, data.draw(resaved(spoilt(DRIVE[name]))))


@examples(25)
@given(_JSON)
def test_doctor_answers_whatever_the_manifest_lists(tmp_path_factory, files):
    drive = tmp_path_factory.getbasetemp() / "fuzzed"
    assert_doctor_answers(drive, manifest.PATH, json.dumps({"files": files}).encode())


@pytest.fixture(scope="module")
def program():
    return build.read_firmware(), build.joined_firmware()


@examples(150)
@given(data=st.data())
def test_any_traceback_leads_to_lines_that_exist_or_is_refused(program, data):
    firmware, joined = program
    units = [joined.label(path) for path in joined.files]
    frames = st.tuples(
        st.sampled_from(units) | st.sampled_from(list(firmware)), st.integers(0, 400)
    )
    text = "".join(
        f'  File "{path}", line {line}, in <lambda>\r\n'
        for path, line in data.draw(st.lists(frames, min_size=1, max_size=3))
    )
    sample = f"Traceback (most recent call last):\r\n{text}NameError: name 'a' isn't defined\r\n"
    pasted = data.draw(resaved(spoilt(sample.encode(), [b"\x1b]0;", b"\x1b[38;5;", b"\x1b[2K"])))
    try:
        lines = tracebacks.translate(decode(pasted), firmware, joined)
    except UserError as error:
        assert "traceback" in str(error)
    else:
        assert lines[0].startswith('  File "')
