"""Backing up and restoring. Whatever either of them replaces is first kept in a file."""

import os
from collections.abc import Callable
from itertools import count
from pathlib import Path

from ...common import savefile
from ...common.errors import UserError
from . import checks, contents, link

Say = Callable[[str], None]


def read_saves(path: Path) -> bytes:
    """The bytes of a file that has saves of ours, or is blank."""
    data = savefile.read(path)
    if checks.is_foreign(data):
        raise UserError(f"{path}: holds no Pocketwell saves; name a file that `saves backup` made")
    return data


def backup(path: Path, port: str | None, say: Say) -> None:
    if os.path.exists(path):
        savefile.read(path)
    elif not os.path.isdir(path.parent):
        raise UserError(f"{path}: there is no folder {path.parent}; make it first")
    with link.connected(port) as board:
        data = board.read()
    with savefile.claimed(path) as old:
        if old not in (data, savefile.BLANK):
            say(f"What {path} held before is now in {_keep(old, path, 'old')}.")
        savefile.write(path, data)
    say(f"Copied the board's saves to {path}.")
    if damage := checks.damage(data):
        say(f"They are damaged: {damage}.")


def restore(path: Path, port: str | None, say: Say, allow_damage: bool = False) -> None:
    data = read_saves(path)
    damage = checks.damage(data)
    if damage and not allow_damage:
        raise UserError(
            f"{path}: is damaged ({damage}), so the board was left alone; restore another backup, "
            "or add --damaged to restore what `saves show` can still read"
        )
    data = contents.for_board(data)
    with link.connected(port) as board:
        old = board.read()
        if old == data:
            say(f"The board already has the saves in {path}.")
            return
        if old != savefile.BLANK:
            say(f"What the board held before is now in {_keep(old, path, 'board')}.")
        board.write(data)
    say(f"Copied {path} to the board.")


def _keep(data: bytes, beside: Path, label: str) -> Path:
    names = (beside.with_name(f"{beside.stem}.{label}-{n}{beside.suffix}") for n in count(1))
    path = next(name for name in names if not os.path.lexists(name))
    savefile.write(path, data)
    return path
