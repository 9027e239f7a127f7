"""What every command does: its line of help, and when its input or output lets it down."""

import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs sh and /dev/full")


def shell(line, folder, **variables):
    command = ["sh", "-c", f'"$0" -P -m pocketwell {line}', sys.executable]
    return subprocess.run(
        command, cwd=folder, env=os.environ | variables, capture_output=True, text=True
    )


@pytest.mark.parametrize("group", ["", "saves", "catalog", "puzzles"])
def test_no_summary_of_a_command_is_cut_short(tmp_path, group):
    summaries = shell(f"{group} --help", tmp_path, COLUMNS="80").stdout.split("Commands:\n")[1]
    assert [line for line in summaries.splitlines() if line.endswith("...")] == []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("deal 2026-09-07 > /dev/full", "No space left on device"),
        ("catalog show t4 > /dev/full", "No space left on device"),
        ("referee - <&-", "standard input is closed"),
    ],
)
def test_a_stream_that_fails_gets_one_line(tmp_path, line, cause):
    done = shell(line, tmp_path)
    (said,) = done.stderr.splitlines()
    assert (done.returncode, cause in said) == (1, True)


def test_a_reader_that_stops_early_is_no_fault(tmp_path):
    done = shell("catalog list --size 6 | head -n 1", tmp_path)
    assert (done.stdout.split(), done.stderr) == (["Mix", "Metal", "Arrangements", "Value"], "")


def test_a_name_that_the_output_cannot_encode_is_escaped(tmp_path):
    (tmp_path / "\u0142").mkdir()
    (tmp_path / "\u0142" / "boot_out.txt").write_text("Adafruit CircuitPython 10.2.1")
    done = shell("doctor --drive \u0142", tmp_path, PYTHONIOENCODING="cp1252")
    assert done.stdout.startswith(r"\u0142: CircuitPython 10.2.1")
    assert done.stderr == ""
