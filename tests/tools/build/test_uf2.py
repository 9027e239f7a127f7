import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pocketwell.build import uf2
from pocketwell.common.errors import UserError

from support.install.drives import RP2350, uf2_block, uf2_image

GOOD = uf2_image()


def with_word(offset, value):
    return GOOD[:offset] + struct.pack("<I", value) + GOOD[offset + 4 :]


def test_a_whole_image_gives_its_version():
    assert uf2.check(GOOD, "RP2040", "a.uf2") == "10.2.1"


def test_an_rp2350_image_may_lead_with_an_absolute_block():
    image = uf2_block(b"\xef" * 256, 0, 2, 0xE48BFF57) + uf2_image(RP2350)
    assert uf2.check(image, "RP2350", "a.uf2") == "10.2.1"


@pytest.mark.parametrize(
    ("image", "cause"),
    [
        (b"", "is not a UF2 file"),
        (b"<!doctype html>".ljust(512), "is not a UF2 file"),
        (GOOD[:-1], "is cut short"),
        (GOOD[:-512], "is cut short or has blocks missing"),
        (GOOD[:512] + GOOD[:512] + GOOD[1024:], "is cut short or has blocks missing"),
        (with_word(1020, 0), "is damaged at block 1"),
        (with_word(512 + 12, 0x2000_0000), "is damaged at block 1"),
        (with_word(512 + 16, 500), "is damaged at block 1"),
        (with_word(512 + 12, 0x1000_0000), "is damaged: two blocks have one address"),
        (uf2_image(RP2350), "is for an RP2350, not an RP2040"),
        (uf2_image(0x55114460), "is for another chip, not an RP2040"),
        (uf2_image(banner="MicroPython v1.24.0"), "is not CircuitPython"),
        (uf2_image(banner="CircuitPython 8.2.10"), "is CircuitPython 8.2.10, and Pocketwell needs"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_image_is_refused_with_its_cause(image, cause):
    with pytest.raises(UserError, match=f"^a.uf2 {cause}"):
        uf2.check(image, "RP2040", "a.uf2")


def test_a_huge_file_is_refused(tmp_path):
    with open(tmp_path / "big.uf2", "wb") as file:
        file.truncate(uf2.LIMIT + 1)
    with pytest.raises(UserError, match="over the limit of 16,777,216 bytes"):
        uf2.read(tmp_path / "big.uf2")


_PLACES = st.builds(lambda n, at: 512 * n + at, st.integers(0, 3), st.integers(-4, 40))


@settings(max_examples=500)
@given(
    st.dictionaries(_PLACES, st.integers(0, 255), max_size=4),
    st.sampled_from([2048, 2048, 2048, 1536, 512]) | st.integers(0, 2048),
)
def test_a_mutated_image_is_refused_in_one_line_unless_it_is_still_whole(changes, length):
    image = bytearray(GOOD)
    for place, byte in changes.items():
        image[place] = byte
    try:
        version = uf2.check(bytes(image[:length]), "RP2040", "a.uf2")
    except UserError as refusal:
        assert str(refusal).startswith("a.uf2 is ") and "\n" not in str(refusal)
    else:
        assert (version, length) == ("10.2.1", 2048)
        for at in range(0, 2048, 512):
            for start, end in (0, 8), (16, 32), (508, 512):  # Magic, size, numbers and family.
                assert image[at + start : at + end] == GOOD[at + start : at + end]
