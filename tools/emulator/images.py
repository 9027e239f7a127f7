"""A board's CircuitPython, and what the emulator has to know about it."""

from dataclasses import dataclass
from pathlib import Path

from ..build import stock
from ..build.boards import LAYOUTS, Layout, board_id
from ..common import limited
from ..common.errors import UserError
from ..models.devices import DEFAULT, DEVICES
from .symbols import find_function, find_heap_start, replace_word

#: With more, too little would be left for CircuitPython to start.
MAX_BALLAST = 128 * 1024

#: CircuitPython for these waits for a radio, which the emulator lacks.
_WITH_RADIO = {"raspberry_pi_pico_w", "raspberry_pi_pico2_w"}
_WITH_RADIO |= {device.board_ids[0] for device in DEVICES.values() if device.has_radio}
#: Each chip's boot ROM: its size, and the bytes that mark it.
_BOOTROMS = {"RP2040": (16 * 1024, b"Mu\x01"), "RP2350": (32 * 1024, b"Mu\x02")}
_BOOTROM_MARK_AT = 0x10
_PROBED = ("get_into", "urandom", "collect", "eval", "reload")


@dataclass(frozen=True, repr=False)
class Images:
    """CircuitPython and the boot ROM."""

    board: str
    firmware: bytes  #: The flash up to the save memory.
    bootrom: bytes  #: Empty for the one in the emulator's package.
    #: The addresses of the built-in functions that the emulator watches or calls.
    functions: dict[str, int]
    heap_start: int

    @property
    def layout(self) -> Layout:
        return LAYOUTS[self.board]

    def with_ballast(self, ballast: int) -> bytes:
        """The firmware, as if its static variables took this many more bytes of RAM."""
        if not 0 <= ballast <= MAX_BALLAST:
            raise UserError(f"the ballast must be from 0 to {MAX_BALLAST:,} bytes, not {ballast:,}")
        return replace_word(self.firmware, self.heap_start, self.heap_start + (ballast + 7 & ~7))


def boards_of(device: str) -> list[str]:
    """The device's boards that can be emulated, the usual one first."""
    return [board for board in DEVICES[device].board_ids if board not in _WITH_RADIO]


def is_timed(device: str) -> bool:
    """Whether the device's usual board can be emulated with its cycles counted."""
    return any(LAYOUTS[board].chip == "RP2040" for board in boards_of(device)[:1])


def load(
    device: str = DEFAULT,
    firmware: Path | None = None,
    bootrom: Path | None = None,
    offline: bool = False,
    board: str | None = None,
) -> Images:
    """The images for a device. Without a `board`, it is the one that `firmware` is for."""
    boards = _choose_boards(device, board)
    chosen = stock.read(firmware, boards) if firmware else stock.download(boards[0], offline)
    flash = bytearray(b"\xff" * max(chosen.pages))
    for offset, page in chosen.pages.items():
        flash[offset : offset + len(page)] = page
    rom = _read_bootrom(bootrom, LAYOUTS[chosen.board].chip)
    if not (images := _identify(bytes(flash), [chosen.board], rom)):
        raise UserError(f"{firmware} is not a stock build; give --firmware {chosen.board}'s UF2")
    return images


def in_flash(flash: bytes, device: str) -> Images:
    """The CircuitPython that a whole flash holds."""
    if not (images := _identify(flash, _choose_boards(device, None), b"")):
        raise UserError(f"the flash does not hold CircuitPython for {device}")
    return images


def _choose_boards(device: str, typed: str | None) -> list[str]:
    boards = boards_of(device)
    if not boards:
        raise UserError(
            f"{device} cannot be emulated, as its CircuitPython needs a radio; "
            f"use `pocketwell run --device {device}`"
        )
    chosen = [each for each in boards if not typed or board_id(typed) == each]
    if not chosen:
        raise UserError(f"{device} is emulated only with --board {' or '.join(boards)}")
    return chosen


def _identify(flash: bytes, boards: list[str], bootrom: bytes) -> Images | None:
    for board in boards:
        size = LAYOUTS[board].nvm
        image = flash[:size].ljust(size, b"\xff")
        if board not in stock.boards_named(image):
            continue
        heap_start = find_heap_start(image)
        functions = {name: at for name in _PROBED if (at := find_function(image, name))}
        if heap_start and len(functions) == len(_PROBED):
            return Images(board, image, bootrom, functions, heap_start)
    return None


def _read_bootrom(path: Path | None, chip: str) -> bytes:
    if not path:
        return b""
    size, mark = _BOOTROMS[chip]
    advice = f"give --bootrom its {size // 1024} KB binary, or leave that out"
    rom = limited.read(path, max(_BOOTROMS.values())[0], advice)
    if len(rom) != size or not rom.startswith(mark, _BOOTROM_MARK_AT):
        raise UserError(f"{path} is not the {chip}'s boot ROM; {advice}")
    return rom
