"""The notices of the code and the font that the site carries."""

from importlib import metadata
from pathlib import Path

from ..build import libraries
from ..shim import font

# The font's licence must go whole with every copy, and Blinka's package only names it.
_FONT_LICENCE = Path(__file__).with_name("font-licence.txt")


def text() -> str:
    ours = metadata.distribution("pocketwell").read_text("licenses/LICENSE") or ""
    terminus = [
        line.partition(" ")[2].strip('"')
        for line in font.FILE.read_text("latin-1").splitlines()
        if line.startswith(("COPYRIGHT ", "NOTICE "))
    ]
    notices = {
        "Pocketwell": ours,
        "MicroPython": "Copyright (c) Damien P. George\nUnder the MIT License, as given above.",
        "The Terminus font": "\n".join([*terminus, "", _FONT_LICENCE.read_text("utf-8")]),
    }
    for path, data in libraries.files().items():
        if path.endswith(".LICENSE.txt"):
            notices[path.removeprefix("lib/").partition(".")[0]] = data.decode()
    return "\n\n".join(
        f"{name}\n{'=' * len(name)}\n\n{notice.strip()}\n" for name, notice in notices.items()
    )
