"""An emulated board in a device's circuit: contacts and time go in, and pixels come out."""

import ast
import os
import re
from base64 import b64decode, b64encode
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any, NamedTuple, Self

from PIL import Image

from hw.profile import KEYS

from ..build import fat
from ..common import savefile
from ..common.errors import UserError
from ..models.controllers.colour import ColourController
from ..models.controllers.pictures import Controller, picture
from ..models.controllers.sh1107 import SH1107
from ..models.devices import DEFAULT, DEVICES
from ..scripting.script import entropy, tap
from . import display, queries
from .images import Images, in_flash
from .process import Process
from .trace import Poll, Trace
from .wiring import wiring_of

BOOT_LIMIT_MS = 20_000

_SLICE_NANOS = 100_000_000  # How far the chip runs between two checks for a crash.
_STOPPING_MS = 20  # The old program has looked at the keys for the last time by then.
_ADC_VOLTS = 3.3
_BOUNCE_FLIPS = 6
_FINISHED = "Code done running."
_RESTARTED = "soft reboot"
# With a full heap, CircuitPython may have no room for a traceback, and prints the error alone.
_ERROR = re.compile(r"Traceback|MemoryError")
_ESCAPE = re.compile(r"\x1b\].*?\x1b\\|\x1b\[[0-9;]*[A-Za-z]|\r")


class Heap(NamedTuple):
    """The heap's figures, in bytes. Garbage counts as used until it is collected."""

    used: int
    peak: int  #: The most in use since power-on, looked at every millisecond.
    size: int  #: What the heap has grown to.


class Pico:
    """An emulated device.

    Making one switches it on, and runs it to the end of the loop's first frame. While the loop is
    idle, most of its frames are left out, unless `skips_idle` is cleared.

    files     the drive, by their posix paths on it
    device    the name of the device whose circuit the chip is in
    ballast   bytes of RAM to take away before CircuitPython makes its heap
    volume    the bytes of the drive as an earlier `Pico` left them, in place of a new one
    nvm       the save memory; blank if None
    seed      makes `os.urandom` repeatable, with the same bytes as on the shim
    usb       whether a serial console is open, for which CircuitPython starts 50 ms later
    boot      False leaves it at power-on, for `boot` or `wait_for` to go on from
    """

    def __init__(
        self,
        images: Images,
        files: Mapping[str, bytes],
        *,
        device: str = DEFAULT,
        ballast: int = 0,
        volume: bytes | None = None,
        nvm: bytes | None = None,
        seed: int | None = None,
        usb: bool = True,
        boot: bool = True,
    ) -> None:
        self.device = DEVICES[device]
        self.panel: Controller = self.device.controller() if self.device.controller else SH1107()
        self._wiring = wiring_of(self.device, files.get("settings.toml", b""))
        self.layout = layout = images.layout
        volume = volume or fat.make_image(files, layout.sectors)
        used = images.with_ballast(ballast) + (nvm or b"").ljust(savefile.SIZE, b"\xff") + volume
        #: The whole flash as it is now, even halfway through a write.
        self.flash = bytearray(used.ljust(layout.drive + layout.sectors * fat.SECTOR, b"\xff"))
        self.skips_idle = True
        #: When CircuitPython turned to code.py, in microseconds since power-on.
        self.started_us: float | None = None
        #: Flash operations since power-on, those on the drive included.
        self.erases = self.programs = 0
        #: When the last few frames that found no key event began.
        self.frame_starts_us: list[float] = []
        #: The processor's clock as it is now.
        self.cpu_mhz = 0.0
        self._seed = seed
        self._entropy_calls = 0
        self._nanos = 0.0
        self._due = 0.0  # `_nanos`, without the few cycles by which each run overshoots.
        self._serial = bytearray()
        self._trace: Trace | None = None
        self._process = Process.acquire(images.firmware + images.bootrom)
        self._is_on = True
        try:
            self._ask(
                "power",
                bootrom=_encode(images.bootrom),
                name=layout.chip,
                image=_encode(used.rstrip(b"\xff")),
                flashSize=len(self.flash),
                wiring=asdict(self._wiring),
                addresses=images.functions,
                usb=usb,
                translations=str(self._process.translations),
            )
            self.set_battery(3.9)
            if boot:
                self.boot()
        except BaseException:
            self.cut_power()
            raise

    @classmethod
    def from_flash(cls, flash: bytes, device: str = DEFAULT, **options: Any) -> Self:  # noqa: ANN401
        """One whose flash holds these bytes: CircuitPython, the save memory and the drive."""
        images = in_flash(flash, device)
        nvm, drive = images.layout.nvm, images.layout.drive
        volume = flash[drive:] or b"\xff"
        return cls(images, {}, device=device, nvm=flash[nvm:drive], volume=volume, **options)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.cut_power()

    def cut_power(self) -> None:
        """Stop now, even in a flash write. The flash, `serial` and `image` can still be read."""
        if self._is_on:
            self._is_on = False
            self._process.release()

    @property
    def nvm(self) -> bytes:
        return bytes(self.flash[self.layout.nvm : self.layout.drive])

    @property
    def volume(self) -> bytes:
        """The bytes of the drive."""
        return bytes(self.flash[self.layout.drive :])

    @property
    def now_us(self) -> float:
        return self._nanos / 1000

    def boot(self) -> None:
        """Run until the firmware has found no key waiting, and has come round to look again."""
        self._reach("frame")

    def restart(self) -> None:
        """Restart code.py, as a computer's write to the drive does, and boot again.

        It comes at the worst moment, which is while the keys are read with interrupts off.
        """
        self._reach("rest")
        start = len(self._serial)
        self._ask("reload")
        self.wait(_STOPPING_MS)
        if self._serial and _RESTARTED.encode() not in self._serial[start:]:
            self.wait_for(_RESTARTED)  # A built-in display first shows CircuitPython's own text.
        self.boot()

    def await_idle(self) -> None:
        """Run until a frame of the loop has had nothing to do."""
        self._reach("idle")

    def wait(self, ms: float) -> None:
        self._due += round(ms * 1e6)
        while self._nanos < self._due:
            self._run(min(self._due, self._nanos + _SLICE_NANOS))

    def wait_for(self, text: str, limit_ms: int = BOOT_LIMIT_MS) -> str:
        """Run until the board prints `text`, and return all that it printed meanwhile."""
        start = len(self._serial)
        for _ in range(0, limit_ms, 5):
            self.wait(5)
            if text in (printed := _plain(self._serial[start:])):
                return printed
        raise UserError(f"the board did not print {text!r} in {limit_ms:,} ms{self._last_output()}")

    def press(self, key: str, /, after_us: float = 0, bounce_us: float = 0) -> None:
        """Close a contact, now or later, and let it bounce for a while. This takes no time."""
        self._move(key, True, after_us, bounce_us)
        if self._trace:
            self._trace.presses.append(self.now_us + after_us)

    def release(self, key: str, /, after_us: float = 0, bounce_us: float = 0) -> None:
        self._move(key, False, after_us, bounce_us)

    def tap(self, *keys: str) -> None:
        tap(self, *keys)

    def set_battery(self, volts: float, charging: bool = False) -> None:
        """Set what a device's battery sensor and its charger's pin show, if it has them."""
        if self.device.battery:
            pin, divider = self.device.battery
            share = (volts - self.device.battery_drop) / divider / _ADC_VOLTS
            self._ask("analog", pin=pin, share=share)
        if self.device.usb_power is not None:
            self._ask("drive", pin=self.device.usb_power, level=charging)
        if self.device.charging:
            pin, level = self.device.charging
            self._ask("drive", pin=pin, level=level if charging else None)

    def image(self) -> Image.Image:
        """The panel, upright, in mode "1" or, on a colour device, "RGB"."""
        return picture(self.panel, self._wiring.rotation)

    def evaluate(self, expression: str) -> Any:  # noqa: ANN401
        """The value of an expression in code.py's globals. Its `repr` must be a literal.

        The board runs on until it next looks at the keys or sleeps. The expression is evaluated
        there with the clock stopped, and then RAM is put back, so the firmware cannot tell.
        """
        due = self._due
        self._reach("rest")
        self._due = due
        reply = self._ask("evaluate", source=_encode(queries.guarded(expression)))
        if reply["result"] is None:
            raise UserError("the board's state cannot be read, as its heap is full")
        succeeded, value = ast.literal_eval(b64decode(reply["result"]).decode())
        if not succeeded:
            raise UserError(f"the board's state cannot be read ({value})")
        return value

    @property
    def screen(self) -> str:
        """The name of the screen in front."""
        return str(self.evaluate(queries.SCREEN))

    def state(self) -> dict[str, object]:
        return queries.state(self.evaluate)

    @property
    def serial(self) -> str:
        """All that the board has printed, without the terminal's escape codes."""
        return _plain(self._serial)

    @property
    def errors(self) -> str:
        """What the board has printed from its first error on, or "" if it has met none."""
        serial = self.serial
        first = _ERROR.search(serial)
        return serial[first.start() :] if first else ""

    def send(self, data: bytes) -> None:
        """Type on the serial console. The board takes it in as time passes."""
        self._ask("type", data=_encode(data))

    def read(self, address: int, count: int) -> bytes:
        """Bytes of the flash or the RAM."""
        return b64decode(self._ask("read", address=address, count=count)["data"])

    def heap(self) -> Heap:
        return Heap(**self._ask("heap"))

    def needed_heap(self) -> int:
        """The most bytes that were reachable, in any millisecond since the previous call.

        The first call starts the watch, and gives those that are reachable now.
        """
        return int(self._ask("needed")["bytes"])

    def live_heap(self) -> int:
        """The bytes in use after a collection, which is made at the next look at the keys."""
        self._reach("collection")
        return self.heap().used

    @contextmanager
    def record(self) -> Iterator[Trace]:
        """Keep the display's bytes and the loop's frames. The firmware cannot tell."""
        self._trace = Trace()
        try:
            yield self._trace
        finally:
            self._trace = None

    def listen(self, ms: float) -> list[tuple[float, int]]:
        """Wait, and give the time in us and all levels of each change of the pins under PIO."""
        self._ask("pio", recording=True)
        self.wait(ms)
        changes = self._ask("pio", recording=False)["changes"]
        return [(nanos / 1000, levels) for nanos, levels in changes]

    def check_running(self) -> None:
        """Refuse if code.py has ended, as it does after an error that it did not catch."""
        if self._serial.rfind(_FINISHED.encode()) > self._serial.rfind(_RESTARTED.encode()):
            raise UserError(f"code.py stopped on the emulator{self._last_output()}")

    def _ask(self, op: str, **arguments: object) -> dict[str, Any]:
        assert self._is_on, "the power has been cut"
        return self._process.ask(op, **arguments)

    def _move(self, key: str, closed: bool, after_us: float, bounce_us: float) -> None:
        first = self.now_us + after_us
        for flip in range(_BOUNCE_FLIPS + 1 if bounce_us else 1):
            at = round((first + bounce_us * flip / _BOUNCE_FLIPS) * 1000)
            self._ask("contact", key=KEYS.index(key), closed=closed != flip % 2, at=at)

    def _reach(self, event: str) -> None:
        limit = self._nanos + BOOT_LIMIT_MS * 1e6
        while not self._run(self._nanos + _SLICE_NANOS, event):
            self.check_running()
            if self._nanos > limit:
                raise UserError(
                    f"code.py did not look at the keys in {BOOT_LIMIT_MS:,} ms{self._last_output()}"
                )
        self._due = self._nanos

    def _run(self, until: float, awaited: str | None = None) -> bool:
        """Run up to a time, or less. Returns whether the awaited event came."""
        reply = self._ask(
            "run",
            until=until,
            skipsUntil=self._due * self.skips_idle,
            awaited=awaited,
            recording=self._trace is not None,
        )
        self._nanos = reply["now"]
        self._serial += b64decode(reply["serial"])
        self.erases, self.programs = reply["erases"], reply["programs"]
        for offset, text in reply["writes"]:
            written = b64decode(text)
            self.flash[offset : offset + len(written)] = written
        if reply["started"] is not None:
            self.started_us = reply["started"] / 1000
        self.cpu_mhz = reply["hertz"] / 1e6
        self.frame_starts_us = [nanos / 1000 for nanos in reply["frameStarts"]]
        display.receive(self.panel, reply["display"], self._trace)
        if isinstance(self.panel, ColourController):
            self.panel.backlight = reply["backlight"]
        if self._trace:
            self._trace.polls += (
                Poll(nanos / 1000, heap, keyed, skipped / 1000)
                for nanos, heap, keyed, skipped in reply["polls"]
            )
        if reply["fault"]:
            raise UserError(f"the emulator stopped: {reply['fault']}{self._last_output()}")
        if reply["entropy"] is not None:
            self._ask("entropy", data=_encode(self._entropy(reply["entropy"])))
        return bool(reply["reached"])

    def _entropy(self, count: int) -> bytes:
        if self._seed is None:
            return os.urandom(count)
        self._entropy_calls += 1
        return entropy(self._seed, self._entropy_calls - 1, count)

    def _last_output(self) -> str:
        lines = self.serial.rpartition(_RESTARTED)[2].partition(_FINISHED)[0].split("\n")
        last = [line.strip() for line in lines if line.strip()][-3:]
        return f"; it last printed: {' / '.join(last)}" if last else ""


def free_heap(images: Images, device: str = DEFAULT, ballast: int = 0) -> int:
    """What `gc.mem_free()` says in the first line of code.py."""
    files = {"code.py": b"import gc; print('free', gc.mem_free(), 'bytes')"}
    with Pico(images, files, device=device, ballast=ballast, boot=False) as pico:
        return int(pico.wait_for(" bytes").rpartition("free ")[2].split()[0])


def _encode(data: bytes) -> str:
    return b64encode(data).decode()


def _plain(data: bytearray) -> str:
    return _ESCAPE.sub("", data.decode(errors="replace"))
