"""Typed files: their lines' numbers, and the memory that a large one takes."""

import re
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pocketwell import referee
from pocketwell.common.errors import UserError
from pocketwell.common.textfile import Lines, decode


@pytest.mark.parametrize(
    "text", ["", "a", "shot caf\u00e9 \u201c1\u201d.png\r\n", "<?xml encoding='koi8-r'?>\u00e9"]
)
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
)
def test_text_is_the_same_however_it_was_saved(text, encoding):
    mark = "\ufeff" if encoding.endswith(("le", "be")) else ""
    assert decode((mark + text).encode(encoding)) == text


@settings(derandomize=True, deadline=None)
@given(st.text("a \t\r\n\x0c\u2028", max_size=20))
def test_a_line_ends_at_a_line_feed_with_its_returns_or_at_a_lone_return(text):
    split = enumerate(map(str.strip, re.split(r"\r*\n|\r", text)), 1)
    assert [(line.number, line.text) for line in Lines("", text)] == [e for e in split if e[1]]


@pytest.mark.parametrize("unit", ["\n", " \r\n", "x\n", "[],", "1\t"])
def test_the_referee_reads_its_largest_file_in_little_memory(tmp_path, unit):
    path = tmp_path / "cases.jsonl"
    path.write_text(unit * (referee.MAX_BYTES // len(unit) - 1) + "x", newline="")
    tracemalloc.start()
    try:
        with pytest.raises(UserError, match=r"line \d+: "):
            referee.judge_file(path)
        assert tracemalloc.get_traced_memory()[1] < 50_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_empty_file_is_read_without_a_warning(encoding, caplog):
    assert (decode("".encode(encoding)), caplog.text) == ("", "")
