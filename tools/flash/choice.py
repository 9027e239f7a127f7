"""Decides which device an install is for. It never guesses.

A Pico's id does not tell what is wired to it, and the pins that one device drives are those that
another's keys ground.
"""

import sys
from collections.abc import Sequence

import click

from ..build import stubs
from ..build.drive import style_of
from ..common.errors import UserError
from ..common.textfile import decode
from ..models.devices import DEFAULT, DEVICE_FILE, DEVICES, by_board_id
from . import manifest
from .volume import Volume

#: The devices that are built round a separate board, whose id therefore does not name them.
HOME_MADE = [name for name, device in DEVICES.items() if not by_board_id(device.board_ids[0])]


def candidates(board: str | None) -> list[str]:
    """The devices that a board may be part of. A folder, which has no board, may be for any."""
    if board is None:
        return list(DEVICES)
    if device := by_board_id(board):
        return [device.name]
    if "\nDISPLAY:" in stubs.board_module(board):
        raise UserError(
            f"the board {board} has a display of its own, for which Pocketwell has no profile; "
            f"the devices that work are {', '.join(DEVICES)}"
        )
    return HOME_MADE


def check(device: str, board: str | None) -> None:
    if device not in candidates(board):
        raise UserError(
            f"the board {board or 'with no id'} cannot be a {device}; "
            f"give --device {' or '.join(candidates(board))}"
        )


def known(volume: Volume, board: str | None) -> str | None:
    """The device that the board's id or an earlier install tells."""
    fitting = candidates(board)
    if len(fitting) == 1:
        return fitting[0]
    if (data := volume.read(DEVICE_FILE)) is not None:
        if (name := decode(data).strip().lower()) not in fitting:
            raise UserError(
                f"{volume.root / DEVICE_FILE} names no device that this can be; "
                f"run pocketwell flash with --device {' or '.join(fitting)}"
            )
        return name
    installed = manifest.read(volume)
    styles = set(filter(None, map(style_of, installed)))
    if installed and not styles:  # The first release had no art, and knew only the reference.
        return DEFAULT
    fitting = [name for name in fitting if styles == set(DEVICES[name].styles)]
    return fitting[0] if len(fitting) == 1 else None


def choose(volume: Volume, board: str | None, given: str | None) -> str:
    """The device that was given, or else the known one, or else the one that the user names."""
    if given:
        check(given, board)
    return given or known(volume, board) or (DEFAULT if board is None else ask(HOME_MADE))


def can_ask() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty()


def ask(names: Sequence[str]) -> str:
    if not can_ask():
        raise UserError(
            "this board does not tell which device it is, and a wrong guess could short its pins; "
            f"give --device {' or '.join(names)}"
        )
    for name in names:
        click.echo(f"  {name:14}{DEVICES[name].title}")
    kind = click.Choice(names, case_sensitive=False)
    return str(click.prompt("Which device is this", type=kind, show_choices=False))
