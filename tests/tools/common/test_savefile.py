import os
import subprocess
import sys

import pytest
from pocketwell.common import savefile
from pocketwell.common.errors import UserError

OLD, NEW = b"o" * 4096, b"n" * 4096


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "saves.bin"
    path.write_bytes(OLD)
    return path


def test_a_new_file_is_blank_memory(tmp_path):
    path = tmp_path / "data" / "pocketwell" / "saves.bin"
    with savefile.claimed(path, make_folder=True) as memory:
        assert memory == path.read_bytes() == b"\xff" * 4096


@pytest.mark.parametrize("size", [0, 4095, 4097])
def test_a_file_of_another_size_is_refused_and_left_alone(path, size):
    path.write_bytes(b"x" * size)
    with pytest.raises(UserError, match=f"has {size:,} bytes"), savefile.claimed(path):
        pass
    assert path.read_bytes() == b"x" * size
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    ("name", "cause"),
    [(".", "not a file"), ("no/saves.bin", "no folder"), ("x" * 300, "cannot be written")],
    ids=["folder", "missing folder", "long name"],
)
def test_a_place_that_cannot_hold_a_save_is_refused(tmp_path, name, cause):
    with pytest.raises(UserError, match=cause), savefile.claimed(tmp_path / name):
        pass


def test_a_second_program_is_refused_until_the_first_has_gone_even_by_a_crash(path):
    program = (
        "import sys, pathlib, pocketwell.common.savefile as s\n"
        "with s.claimed(pathlib.Path(sys.argv[1])): print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", program, path], **pipes) as first:
        first.stdout.readline()
        with pytest.raises(UserError, match="another Pocketwell"), savefile.claimed(path):
            pass
        first.kill()
    with savefile.claimed(path) as memory:
        assert memory == OLD


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege on Windows")
def test_a_link_is_the_same_file(path):
    link = path.with_name("link.bin")
    link.symlink_to(path)
    with savefile.claimed(path), pytest.raises(UserError, match="another"), savefile.claimed(link):
        pass
    savefile.write(link, NEW)
    assert path.read_bytes() == NEW


def test_a_write_that_fails_keeps_the_old_bytes_and_is_reported(path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(UserError, match="No space"), savefile.writer(path) as save:
        save(NEW)
    assert path.read_bytes() == OLD


def test_the_writer_ends_with_the_last_bytes(path):
    with savefile.writer(path) as save:
        for byte in range(50):
            save(bytes([byte]) * 4096)
    assert path.read_bytes() == bytes([49]) * 4096
