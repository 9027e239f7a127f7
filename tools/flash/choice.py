"""Decides which device an install is for."""

import sys

import click

from ..common.errors import UserError
from ..common.textfile import decode
from ..models.devices import DEFAULT, DEVICE_FILE, DEVICES, by_board_id
from . import manifest
from .volume import Volume

#: The devices that are built round a separate board, whose id therefore does not name them.
HOME_MADE = [name for name, device in DEVICES.items() if not by_board_id(device.board_ids[0])]


def can_ask() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty()


def candidates(board_id: str | None) -> list[str]:
    """The devices that a board may be part of. A folder, which has no board, may be for any."""
    if board_id is None:
        return list(DEVICES)
    device = by_board_id(board_id)
    return [device.name] if device else HOME_MADE


def check(device: str, board_id: str | None) -> None:
    if device not in candidates(board_id):
        raise UserError(
            f"the board {board_id or 'with no id'} cannot be a {device}; "
            f"give --device {' or '.join(candidates(board_id))}"
        )


def known(volume: Volume, board_id: str | None) -> str | None:
    """The device that the board's id or an earlier install tells."""
    fitting = candidates(board_id)
    if len(fitting) == 1:
        return fitting[0]
    data = volume.read(DEVICE_FILE)
    if data is None:  # The first release wrote no choice, and knew only the reference.
        return DEFAULT if manifest.read(volume) else None
    name = decode(data).strip().lower()
    if name not in fitting:
        raise UserError(
            f"{volume.root / DEVICE_FILE} names no device that this can be; "
            f"run pocketwell flash with --device {' or '.join(fitting)}"
        )
    return name


def for_flash(volume: Volume, board_id: str, given: str | None) -> str:
    if given:
        check(given, board_id)
        return given
    if device := known(volume, board_id):
        return device
    if can_ask():
        return ask(HOME_MADE)
    others = " or ".join(name for name in HOME_MADE if name != DEFAULT)
    click.echo(
        f"Taking this for a {DEFAULT}. If it is a {others}, press none of its keys, which would "
        "short pins that are driven, and run this again with --device."
    )
    return DEFAULT


def ask(names: list[str]) -> str:
    """There is no default, since the wrong choice drives pins that a hat's keys ground."""
    for name in names:
        click.echo(f"  {name:14}{DEVICES[name].title}")
    kind = click.Choice(names, case_sensitive=False)
    return str(click.prompt("Which device is this", type=kind, show_choices=False))
