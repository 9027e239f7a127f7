"""Stand-ins for a board's drives, its CircuitPython and its compiler."""

import os
import struct

import pytest
from pocketwell.build.boards import LAYOUTS

RP2040, RP2350 = 0xE48BFF56, 0xE48BFF59
FAMILIES = {"RP2040": RP2040, "RP2350": RP2350}

needs_sh = pytest.mark.skipif(os.name != "posix", reason="the stand-in compiler is a shell script")


def fill(root, files):
    root.mkdir(parents=True, exist_ok=True)
    for path, data in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(data)
    return root


def contents(root):
    files = (path for path in root.rglob("*") if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in files}


def boot_out(version="10.2.1", board="raspberry_pi_pico", chip="rp2040"):
    return (
        f"Adafruit CircuitPython {version} on 2026-05-12; Raspberry Pi Pico with {chip}\r\n"
        f"Board ID:{board}\r\nUID:E6614C311B123456\r\n"
    ).encode()


def circuitpy(root, device="pico-oled", **board):
    """A folder like the drive that CircuitPython formats, on which a device has been chosen."""
    fill(root, {"pocketwell-device.txt": f"{device}\n".encode()} if device else {})
    hello = b'print("Hello World!")\n'
    fill(root, {"boot_out.txt": boot_out(**board), "code.py": hello, "settings.toml": b""})
    (root / "lib").mkdir(exist_ok=True)
    return root


def bootloader_drive(root):
    info = "UF2 Bootloader v3.0\nModel: Raspberry Pi RP2\nBoard-ID: RPI-RP2\n"
    return fill(root, {"INFO_UF2.TXT": info.encode()})


def uf2_block(payload, number, total, family, address=None):
    address = address or 0x10000000 + 256 * number
    words = (0x0A324655, 0x9E5D5157, 0x2000, address, 256, number, total, family)
    return struct.pack("<8I476sI", *words, payload, 0x0AB16F30)


def uf2_image(family=RP2040, banner="Adafruit CircuitPython 10.2.1 on 2026-05-12"):
    """Four blocks, with the banner across the end of the first."""
    flash = bytes(240) + banner.encode()
    return b"".join(uf2_block(flash[256 * n : 256 * n + 256], n, 4, family) for n in range(4))


def stock_image(board):
    """A stand-in for a board's CircuitPython, which names it as the real one does."""
    chip = LAYOUTS[board].chip if board in LAYOUTS else "RP2040"
    return uf2_image(FAMILIES[chip], f"Adafruit CircuitPython 10.2.1 on 2026-05-12\0{board}\0")


def compiler_script(header="C\\006"):
    """An mpy-cross that puts a header before the source, and logs its runs beside itself."""
    return f'#!/bin/sh\necho "$2" >>"$0.log"\nprintf \'{header}\' | cat - "$5" >"$4"\n'.encode()


def program(path, script):
    path.write_bytes(script)
    path.chmod(0o755)
    return path
