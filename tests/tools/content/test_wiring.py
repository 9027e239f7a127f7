"""The build guide agrees with the profile."""

import re
from pathlib import Path

import pytest
from pocketwell.content.wiring import picture

from hw.profile import Profile
from hw.settings import ALL_KEYS, apply

DOCS = Path(__file__).parents[3] / "docs"


def test_the_committed_picture_is_current():
    assert (DOCS / "images/wiring.svg").read_text() == picture(Profile()), (
        "run: python -m pocketwell.content.wiring > docs/images/wiring.svg"
    )


def lit_pins(profile):
    return set(re.findall(r'fill="#ffffff"[^>]*>(GP\d+)<', picture(profile)))


def test_the_picture_follows_the_profile():
    profile = Profile()
    assert lit_pins(profile) == {f"GP{n}" for n in (2, 3, 4, 5, 6, 7, 15, 17, 18, 19, 20, 21)}
    profile.cs, profile.piezo = "GP22", None
    assert lit_pins(profile) ^ lit_pins(Profile()) == {"GP15", "GP17", "GP22"}
    profile.cs = "GP0"
    with pytest.raises(ValueError, match="GP0 is not on the side"):
        picture(profile)


def test_the_guide_s_table_gives_every_setting_and_its_default():
    guide = (DOCS / "building.md").read_text(encoding="utf-8")
    assert sorted(re.findall(r"^\| `POCKETWELL_(\w+)`", guide, re.MULTILINE)) == sorted(ALL_KEYS)
    table = dict(re.findall(r"^\| `(POCKETWELL_\w+)` \| `(.+?)` \|", guide, re.MULTILINE))
    profile = Profile()
    assert int(table.pop("POCKETWELL_ADDRESS"), 16) == profile.address  # It is only for I2C.
    assert len(table) == 13
    assert apply("\n".join(map(" = ".join, table.items())), profile) == []
    assert vars(profile) == vars(Profile())
