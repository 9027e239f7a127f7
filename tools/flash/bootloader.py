"""Puts CircuitPython on a board that is in bootloader mode."""

import os
import time
from pathlib import Path

import click

from ..build import boards, downloads, stock, uf2
from ..common.errors import UserError
from ..common.printable import printable
from ..models.devices import DEVICES
from . import choice, drives

_CHIPS = {"rpi-rp2": "RP2040", "rp2350": "RP2350"}  # A bootloader names its chip, not its board.
_RESTART_SECONDS = 45.0


def prepare(
    root: Path, device: str | None, board: str | None, file: Path | None, offline: bool
) -> tuple[bytes, str | None]:
    """The checked CircuitPython for a bootloader, and its device. What is not given is asked."""
    name = drives.word_after(r"Board-ID\s*:", drives.read_start(root / drives.INFO_UF2))
    if not (chip := _CHIPS.get(name)):
        raise UserError(
            f"{root} is not the bootloader of an RP2040 or RP2350 (its Board-ID is '{name}'); "
            "put CircuitPython on the board as its maker says, then run pocketwell flash"
        )
    ids = [board for board, layout in boards.LAYOUTS.items() if layout.chip == chip]
    fitting = [name for name, each in DEVICES.items() if set(each.board_ids) & set(ids)]
    if not (device or board or file) and choice.can_ask():
        device = choice.ask(fitting)
    if device and device not in fitting:
        raise UserError(
            f"a {device} has an {DEVICES[device].chip.upper()} and this board has an {chip}"
        )
    if file:
        image = uf2.read(file)
        chosen = f"{uf2.check(image, chip, str(file))} from {file}"
        _check_given(image, file, chip, ids, device)
    else:
        board = boards.board_id(board or _ask_board(ids, device))
        if board in boards.LAYOUTS and board not in ids:
            its_chip = boards.LAYOUTS[board].chip
            raise UserError(f"a {board} has an {its_chip} and this board has an {chip}")
        choice.check(device or choice.candidates(board)[0], board)
        image = downloads.circuitpython(board, chip, offline)
        chosen = f"{downloads.PINNED} for {board}"
    click.echo(
        printable(f"{root}: an {chip} in bootloader mode, to be given CircuitPython {chosen}")
    )
    return image, device


def _check_given(image: bytes, file: Path, chip: str, ids: list[str], device: str | None) -> None:
    """Refuse another device's CircuitPython, and a file of `pocketwell uf2`.

    That would replace the owner's files, and start the firmware of whichever device it is for.
    """
    board = next((each for each in stock.boards_named(uf2.payload(image)) if each in ids), None)
    if board and max(uf2.pages(image, chip, str(file))) >= boards.LAYOUTS[board].drive:
        raise UserError(
            f"{file} holds a drive as well as CircuitPython, so it would replace the board's "
            "files; copy it to the board yourself, or give --uf2 a plain CircuitPython"
        )
    if board and device:
        choice.check(device, board)


def _ask_board(ids: list[str], device: str | None) -> str:
    ids = [board for board in ids if not device or board in DEVICES[device].board_ids]
    if len(ids) == 1:
        return ids[0]
    names = f"{', '.join(ids)} or another id on circuitpython.org"
    if not choice.can_ask():
        raise UserError(f"several boards have this chip, so say which; give --board {names}")
    return str(click.prompt(f"Which board is this ({names})"))


def install(root: Path, image: bytes) -> Path:
    """Copy a checked UF2, and return the CircuitPython drive that the board comes back with."""
    others = {drive for drive in drives.mounted() if drives.runs_circuitpython(drive)}
    try:
        with open(root / "firmware.uf2", "wb") as file:
            file.write(image)
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        # A whole image restarts the board at once, and some systems call that a failed write.
        time.sleep(min(1, _RESTART_SECONDS))
        if drives.in_bootloader(root):
            raise UserError(
                f"{root} did not take CircuitPython ({error.strerror}); "
                f"{drives.HOLD_BOOT_BUTTON}, then run pocketwell flash again"
            ) from None
    deadline = time.monotonic() + _RESTART_SECONDS
    while time.monotonic() < deadline:
        for drive in (root, *drives.mounted()):
            if drive not in others and drives.runs_circuitpython(drive):
                return drive
        time.sleep(0.1)
    raise UserError(
        f"CircuitPython was copied, but no CIRCUITPY drive came within {_RESTART_SECONDS:.0f} s; "
        "mount it or plug the board in again, then run pocketwell flash"
    )
