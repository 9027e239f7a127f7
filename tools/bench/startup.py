"""The scenarios that take a figure before or soon after power-on."""

from ..build import fat
from ..build.drive import drive_files
from ..flash import plan
from . import keys, saved
from .budgets import GAMES, SMALL_DRIVE_KB, Sample
from .setup import Setup

_ROOMY_SECTORS = 2048  # Of a drive that has the small one's clusters, and room to spare.
_THINKING_LIMIT_MS = 120_000


def room(setup: Setup) -> list[Sample]:
    """What `flash` leaves free, beside the files that CircuitPython makes."""
    files = drive_files(setup.mpy_cross, setup.device, board="raspberry_pi_pico_w")
    files = plan.finished_drive(files | plan.notes("2026-01-01", None))
    files |= {**fat.FORMATTED, "boot_out.txt": bytes(fat.SECTOR)}
    used = len(fat.make_image(files, _ROOMY_SECTORS)) - len(fat.make_image({}, _ROOMY_SECTORS))
    empty = 1024 * SMALL_DRIVE_KB - len(fat.make_image({}, 1024 * SMALL_DRIVE_KB // fat.SECTOR))
    return [Sample("room", "a fresh install", (empty - used) / 1024)]


def boot(setup: Setup, log: str) -> list[Sample]:
    """From the start of code.py, its compiling included, to the menu's last pixel."""
    nvm = saved.full_log([saved.tall_run(game) for game in GAMES]) if log == "full" else None
    with setup.power_on(nvm) as pico:
        with pico.record() as trace:
            pico.boot()
        assert trace.last_change_us and pico.started_us
        ms = (trace.last_change_us - pico.started_us) / 1000
    return [Sample("boot", f"{log} log", ms)]


def from_source(setup: Setup) -> list[Sample]:
    """Boot from .py and start a game. The peak is of what is reachable, so without garbage."""
    with setup.power_on(mpy=False, usb=True) as pico:
        pico.needed_heap()
        pico.boot()
        booting = pico.needed_heap()
        for key in ["down"] * GAMES.index(setup.game) + ["drop", "drop"]:
            keys.tap(pico, key)
        pico.wait(200)
        return [
            Sample("peak", "booting", booting / 1024),
            Sample("peak", "starting a game", pico.needed_heap() / 1024),
        ]


def state(setup: Setup) -> list[Sample]:
    with setup.power_on(program="state", usb=True) as pico:
        words = pico.wait_for("bytes").split()
    return [Sample("state", "with its deal", int(words[words.index(setup.game) + 1]))]


def thinking(setup: Setup) -> list[Sample]:
    """The time that the strongest bot takes over each piece of a daily, with nothing else to do."""
    with setup.power_on(program="thinking", usb=True) as pico:
        pico.wait_for("Which game?")
        pico.send(f"{setup.game}\r".encode())
        printed = pico.wait_for("ms each", _THINKING_LIMIT_MS)
    times = printed.partition("Thought for")[2].partition("ms each")[0].split()
    return [Sample("think", "a daily", int(ms)) for ms in times]
