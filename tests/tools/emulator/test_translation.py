"""The emulator's translated instructions against rp2350js's own. This needs no images."""

import json
import subprocess
from pathlib import Path

from pocketwell.emulator.process import installed

from support.programs import needed

COMPARISON = Path(__file__).parents[2] / "support/runtimes/emulator_thumb.mjs"


def test_registers_flags_memory_and_cycles_agree(tmp_path):
    for name in ("node", "npm"):
        needed(name, "the emulator needs Node.js")
    printed = subprocess.check_output(["node", COMPARISON, installed().as_uri(), tmp_path / "kept"])
    outcome = json.loads(printed)
    assert outcome["compared"] > 20_000
    assert outcome["faults"][:5] == []
