"""What the page's "Put it on a handheld" shows of each device."""

import json

from ..content import device_pictures
from ..models.devices import DEVICES, Device


def files() -> dict[str, bytes]:
    """A list, whose entries are the `Device` of dialogs/devices.js, and a picture of each."""
    pictures = {
        f"devices/{name}.svg": device_pictures.svg(device).encode()
        for name, device in DEVICES.items()
    }
    return pictures | {"devices.json": json.dumps([*map(_entry, DEVICES.values())]).encode()}


def _entry(device: Device) -> dict[str, object]:
    boards = set(device.board_ids)
    rivals = [each for each in DEVICES.values() if each != device and boards & {*each.board_ids}]
    return {
        "name": device.name,
        "title": device.title,
        "boards": {board: _board_title(board) for board in device.board_ids},
        "bootButton": device.boot_button,
        "rivals": [rival.title for rival in rivals],
    }


def _board_title(board_id: str) -> str:
    return board_id.removeprefix("raspberry_pi_").replace("2", " 2").replace("_", " ").title()
