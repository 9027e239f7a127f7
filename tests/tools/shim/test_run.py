"""`pocketwell run`, with the real firmware."""

import json
import wave

import numpy as np
import pytest
from PIL import Image
from pocketwell import shim
from pocketwell.content.music.effects import EFFECTS
from pocketwell.content.music.notation import effect

from console.core.sounds import JINGLE
from support.command import pocketwell
from support.handheld import Handheld, rows

FUSEGRAIN = "tap drop\ntap drop\nwait 3000\n"
SQUARES = "tap down\n" + FUSEGRAIN
A_PIECE = "tap drop\nwait 1000\n"


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def command(script, *options):
        (tmp_path / "keys.txt").write_text(script)
        return pocketwell("run", "keys.txt", *options)

    return command


def state(result):
    assert (result.exit_code, result.stderr) == (0, "")
    return json.loads(result.stdout)


def test_a_new_handheld_is_on_the_home_menu(run):
    assert state(run("state")) == {"screen": "home"}


@pytest.mark.parametrize(
    ("start", "game", "cells"), [(FUSEGRAIN, "fusegrain", 2), (SQUARES, "squares", 4)]
)
def test_state_describes_the_run(run, start, game, cells):
    found = state(run(start + A_PIECE + "state"))
    assert (found["screen"], found["game"], found["pieces"]) == ("play", game, 1)
    assert set(found) == {"screen", "game", "score", "pieces", "well"}
    assert sum(cell != "." for row in found["well"] for cell in row) == cells


def test_a_seed_deals_the_same_pieces(run):
    wells = [state(run(SQUARES + A_PIECE * 6 + "state", "--seed", seed))["well"] for seed in "112"]
    assert wells[0] == wells[1] != wells[2]


def test_a_shot_is_the_panel(run):
    assert run("tap down\nshot menu.png").exit_code == 0
    handheld = Handheld()
    handheld.tap("down")
    with Image.open("menu.png") as shot:
        assert rows(shot) == rows(handheld.image())


def test_record_films_the_script(run):
    assert run(FUSEGRAIN + A_PIECE, "--record", "film.gif", "--scale", "2").exit_code == 0
    with Image.open("film.gif") as film:
        assert film.size == (256, 256)
        assert film.n_frames > 3


def samples_of(path):
    with wave.open(path) as file:
        assert (file.getnchannels(), file.getsampwidth()) == (1, 2)
        return np.frombuffer(file.readframes(-1), "<i2"), file.getframerate() // 1000


@pytest.mark.parametrize("device", ["pico-oled", "thumby-color", "sprig"])
def test_sound_writes_each_note_at_its_pitch_and_its_time(run, device):
    assert run("wait 1500", "--sound", "jingle.wav", "--device", device).exit_code == 0
    samples, a_ms = samples_of("jingle.wav")
    assert len(samples) == 1500 * a_ms
    ms = 0
    for note in effect(EFFECTS[JINGLE][0]):
        part = samples[(ms + 3) * a_ms : (ms + note.ms) * a_ms]
        assert np.abs(np.fft.rfft(part, 1000 * a_ms)).argmax() == pytest.approx(note.hertz, abs=4)
        ms += note.ms
    assert np.flatnonzero(samples)[[0, -1]] / a_ms == pytest.approx([0, ms], abs=2.5)


def test_a_script_that_takes_no_time_writes_an_empty_sound(run):
    assert run("state", "--sound", "Empty.WAV").exit_code == 0
    assert len(samples_of("Empty.WAV")[0]) == 0


def test_the_end_of_a_script_is_a_power_cut_that_the_saves_outlive(run, tmp_path):
    before = state(run(SQUARES + A_PIECE * 2 + "state", "--saves", "saves.bin"))
    assert (tmp_path / "saves.bin").stat().st_size == 4096
    after = state(run("tap drop\nwait 1000\nstate", "--saves", "saves.bin"))
    assert after == before | {"screen": "pause"}


def test_a_restart_opens_the_home_menu_and_keeps_the_run(run):
    played = SQUARES + A_PIECE * 2
    assert state(run(played + "restart\nstate")) == {"screen": "home"}
    after = state(run(played + "restart\ntap drop\nwait 1000\nstate", "--seed", "1"))
    assert after == state(run(played + "state", "--seed", "1")) | {"screen": "pause"}


def test_an_error_in_the_firmware_fails_the_command(run, monkeypatch):
    class Broken(shim.Handheld):
        def state(self):
            self.console.open("console.apps.missing")
            self.wait(1)
            return super().state()

    monkeypatch.setattr(shim, "Handheld", Broken)
    result = run("state")
    assert (result.exit_code, json.loads(result.stdout)) == (1, {"screen": "crash"})
    assert result.stderr.startswith("Traceback")
    assert "the firmware met an error" in result.stderr.splitlines()[-1]


@pytest.mark.parametrize(
    ("script", "options", "message"),
    [
        ("state\nfly", (), "keys.txt, line 2: 'fly' is not a command"),
        ("state", ("--saves", "keys.txt"), "keys.txt: has 5 bytes"),
        ("state", ("--record", "keys.txt"), "ends in .gif"),
        ("state", ("--record", "no/film.gif"), "no folder"),
        ("state", ("--sound", "keys.txt"), "--sound needs a file name that ends in .wav"),
        ("state", ("--sound", "no/sound.wav"), "no folder"),
        ("wait 120001", ("--record", "film.gif"), "limit of 120,000 ms"),
    ],
)
def test_bad_input_gets_one_line_before_anything_is_done(run, tmp_path, script, options, message):
    result = run(script, *options)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr
    assert result.stderr.count("\n") == 1
    assert [path.read_text() for path in tmp_path.iterdir()] == [script]
