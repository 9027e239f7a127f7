"""The file that docs/adding-a-device.md shows is one that every command can use."""

import re
import runpy

from pocketwell import layout


def fields(names):
    return {name: value for name, value in names.items() if not name.startswith("_")}


def test_the_example_is_the_whole_of_the_sprig_s_file():
    tutorial = (layout.FIRMWARE / "docs/adding-a-device.md").read_text(encoding="utf-8")
    (example,) = re.findall(r"```python\n(.*?)```", tutorial, re.DOTALL)
    shown = {}
    exec(example, shown)
    assert fields(shown) == fields(runpy.run_path(str(layout.FIRMWARE / "hw/devices/sprig.py")))
