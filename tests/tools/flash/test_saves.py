import binascii
import os
import re
import select
import sys
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest
from pocketwell import layout
from pocketwell.common.savefile import BLANK
from pocketwell.flash.saves import link

from console.core.saves import Saves
from console.registry import MODES
from support.command import pocketwell
from support.saving import (
    PLAYABLE_MODES,
    Chip,
    Cut,
    compact_now,
    everything,
    full_chip,
    new_run,
    start,
    used_chip,
)

VERSION_1 = (Path(__file__).parents[2] / "console/core/saves/version-1.bin").read_bytes()
USED = bytes(used_chip().flash.data)


class Board(threading.Thread):
    """CircuitPython's raw REPL, at the far end of a pseudo-terminal."""

    def __init__(self):
        super().__init__()
        self.master, self.slave = os.openpty()
        self.port = os.ttyname(self.slave)
        self.nvm = bytearray(USED)
        self.mode, self.code, self.names = "console", "", {}
        self.garble = lambda code: code
        self.on = True

    def run(self):
        while self.on:
            if select.select([self.master], [], [], 0.02)[0]:
                for key in os.read(self.master, 4096).decode():
                    answer = self.answer(key).encode()
                    while answer:
                        answer = answer[os.write(self.master, answer) :]

    def answer(self, key):
        if self.mode == "raw" and key == "\x04":
            return f"OK{self.execute()}\x04\x04>"
        if self.mode == "raw" and key != "\x02":
            self.code += key
            return ""
        changes = {"console\x03": "repl", "repl\x01": "raw", "raw\x02": "repl"}
        self.mode = (changes | {"repl\x04": "console"}).get(self.mode + key, self.mode)
        return "raw REPL; CTRL-B to exit\r\n>" if self.mode == "raw" else ""

    def execute(self):
        output = []
        modules = {"binascii": binascii, "microcontroller": SimpleNamespace(nvm=self.nvm)}
        self.names["__builtins__"] = {
            "__import__": lambda name, *_: modules[name],
            "len": len,
            "print": lambda *words, end="\r\n": output.append(" ".join(map(str, words)) + end),
        }
        code, self.code = self.garble(self.code), ""
        exec(code, self.names)
        return "".join(output)


@pytest.fixture
def board():
    if sys.platform == "win32":
        pytest.skip("needs a pseudo-terminal")
    board = Board()
    board.start()
    yield board
    board.on = False
    board.join()
    os.close(board.master)
    os.close(board.slave)


def saves(*words):
    return pocketwell("saves", *words)


def error(*words):
    result = saves(*words)
    assert result.exit_code == 1 and result.stderr.count("\n") == 1
    return result.stderr


def test_backup_keeps_the_earlier_backup_and_restarts_the_console(board, tmp_path):
    (tmp_path / "a.bin").write_bytes(bytes(4096))
    assert "a.old-1.bin" in saves("backup", tmp_path / "a.bin", "--port", board.port).output
    assert (tmp_path / "a.bin").read_bytes() == USED
    assert (tmp_path / "a.old-1.bin").read_bytes() == bytes(4096)
    assert board.mode == "console"


def test_restore_first_keeps_what_the_board_held(board, tmp_path):
    (tmp_path / "a.bin").write_bytes(full_chip().flash.data)
    assert saves("restore", tmp_path / "a.bin", "--port", board.port).exit_code == 0
    assert board.nvm == (tmp_path / "a.bin").read_bytes()
    assert (tmp_path / "a.board-1.bin").read_bytes() == USED


def test_bytes_garbled_on_the_way_are_not_written(board, tmp_path):
    (tmp_path / "a.bin").write_bytes(used_chip(appends=False).flash.data)
    board.garble = lambda code: code.replace("('ff", "('fe")
    assert "did not take" in error("restore", tmp_path / "a.bin", "--port", board.port)
    assert (board.nvm, board.mode) == (USED, "console")


def test_a_board_without_memory_or_without_an_answer_is_named(board, tmp_path, monkeypatch):
    board.nvm = None
    assert "no save memory" in error("backup", tmp_path / "a.bin", "--port", board.port)
    board.mode = "hung"
    monkeypatch.setattr(link, "PATIENCE_S", 0.3)
    assert "does not answer" in error("backup", tmp_path / "a.bin", "--port", board.port)
    assert not list(tmp_path.iterdir())


def test_bad_files_and_ports_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(link.list_ports, "comports", list)
    notes, zeros, new = tmp_path / "notes.txt", tmp_path / "zeros.bin", tmp_path / "new.bin"
    notes.write_text("mine")
    zeros.write_bytes(bytes(4096))
    for action in ("backup", "restore", "show"):
        assert "has 4 bytes" in error(action, notes)
    assert "no Pocketwell saves" in error("restore", zeros)
    assert "cannot be read" in error("show", new)
    assert "no folder" in error("backup", tmp_path / "gone" / "a.bin")
    assert "no board" in error("backup", new)
    assert "No such file" in error("backup", new, "--port", tmp_path / "gone")
    assert "not a serial port" in error("backup", new, "--port", notes)
    assert notes.read_text() == "mine"


def test_show_prints_runs_and_records_and_leaves_the_file_alone(tmp_path):
    path = tmp_path / "a.bin"
    path.write_bytes(USED)
    lines = [" ".join(line.split()) for line in saves("show", path).output.splitlines()]
    assert lines[0] == "Suspended runs" and lines[1].startswith("Squares Daily 2026-01-04: score")
    assert {"1. 360 chain 1, pairs 20", "2026-01-04 900", "Pieces 40"} <= set(lines)
    assert path.read_bytes() == USED
    path.write_bytes(BLANK)
    assert saves("show", path).output == "No records and no suspended runs.\n"


def test_show_prints_medals_races_replays_and_levels():
    sample = layout.FIRMWARE / "tests/console/core/saves/version-3.bin"
    text = " ".join(saves("show", sample).output.split())
    assert "2024-08-25 Gold 2024-08-24 Silver" in text  # Their scores are no longer kept.
    assert re.search(r"2026-07-23 [\d,]+ Bronze, can be raced", text)
    assert re.search(
        r"Replays: Squares Quick Best: score [\d,]+, moves 126, seed \w{32} Latest", text
    )
    assert "pieces 9, from level 15" in text


def test_show_covers_every_mode(tmp_path):
    (tmp_path / "a.bin").write_bytes(full_chip().flash.data)
    output = saves("show", tmp_path / "a.bin").output
    for mode in PLAYABLE_MODES:
        title = mode.title if mode.number == 0 else f"{mode.game.title()} {mode.title}"
        assert (f"{mode.title}: won" if mode.is_match else f"Best scores: {title}\n") in output


def compacted(data):
    chip = Chip(data)
    compact_now(Saves(chip))
    return bytes(chip.flash.data)


DAMAGED = {
    "saved by a text editor": VERSION_1.replace(b"\0", b" "),
    "version 1, cut in a rewrite": VERSION_1[:256].ljust(4096, b"\xff"),
    "cut in a rewrite": compacted(USED)[:100].ljust(4096, b"\xff"),
    "cut between two entries": compacted(USED)[:23].ljust(4096, b"\xff"),
    "one bit": USED[:2] + bytes([USED[2] ^ 0x80]) + USED[3:],
}


@pytest.mark.parametrize("name", DAMAGED)
def test_a_damaged_file_is_named_and_restored_only_on_request(name, board, tmp_path):
    path = tmp_path / "a.bin"
    path.write_bytes(DAMAGED[name])
    assert f"{path}: is damaged" in error("show", path)
    assert f"{path}: is damaged" in error("restore", path, "--port", board.port)
    assert board.nvm == USED
    assert saves("restore", path, "--port", board.port, "--damaged").exit_code == 0
    assert everything(Chip(board.nvm)) == everything(Chip(DAMAGED[name]))
    assert not Saves(Chip(board.nvm)).notice


def test_a_backup_of_damaged_saves_says_so(board, tmp_path):
    board.nvm[:] = DAMAGED["one bit"]
    assert "damaged" in saves("backup", tmp_path / "a.bin", "--port", board.port).output
    assert (tmp_path / "a.bin").read_bytes() == DAMAGED["one bit"]


def test_an_append_that_was_cut_short_is_no_damage(tmp_path):
    chip = Chip(USED)
    chip.flash.cut_after(9)
    with pytest.raises(Cut):
        start(Saves(chip), new_run(MODES[4]))
    (tmp_path / "a.bin").write_bytes(chip.flash.data)
    assert saves("show", tmp_path / "a.bin").exit_code == 0
