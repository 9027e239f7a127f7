import gc
import sys

import pytest
from hypothesis import settings
from pocketwell import layout

# First, because the folders of tests beside this file have the same names as the firmware's.
layout.expose_firmware(first=True)

# A build makes millions of syntax nodes, which by default start a collection for every 2,000.
gc.set_threshold(100_000)

settings.register_profile("pocketwell", derandomize=True, deadline=None, database=None)
settings.load_profile("pocketwell")


@pytest.fixture(autouse=True)
def _switch_off_handhelds():
    """A firmware that is left waiting is never collected. Those of wider fixtures stay on."""
    before = list(_switched_on())
    yield
    for handheld in list(_switched_on()):
        if handheld not in before:
            handheld.close()


def _switched_on():
    return getattr(sys.modules.get("support.handheld"), "switched_on", ())
