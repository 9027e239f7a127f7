import pytest

from console.core.saves import Saves
from support.saving import Chip, compact_now


@pytest.mark.parametrize("data", [b"\0", b"a\0\0", b"\xff" * 32, b"\xb7\x02", b""])
def test_a_value_comes_back_exactly(data):
    chip = Chip()
    saves = Saves(chip)
    for key in (0, 255):
        saves.put(key, b"earlier")
        saves.put(key, data)
    for _ in range(2):
        assert [Saves(chip).get(key) for key in (0, 1, 255)] == [data, b"", data]
        compact_now(saves)


def test_marks_gather_until_an_empty_value_clears_them():
    chip = Chip()
    saves = Saves(chip)
    for index in (0, 9, 1535):
        saves.mark(5, index)
        compact_now(saves)
    saves.mark(5, 700)
    assert int.from_bytes(Saves(chip).marks(5), "little") == 1 | 1 << 9 | 1 << 700 | 1 << 1535
    saves.put(5, b"")
    assert Saves(chip).marks(5) == bytes(192)


def test_what_is_already_saved_is_not_written_again():
    chip = Chip()
    saves = Saves(chip)
    saves.settings[23] = 4
    for _ in range(2):
        saves.put(1, b"a")
        saves.mark(2, 3)
        saves.save_settings()
    assert len(chip.flash.writes) == 3
    assert Saves(chip).settings[23] == 4


def test_a_value_or_a_mark_past_the_limit_is_refused():
    saves = Saves(Chip())
    with pytest.raises(ValueError, match="32 bytes"):
        saves.put(1, bytes(33))
    for index in (-1, 1536):
        with pytest.raises(ValueError, match="1536 bits"):
            saves.mark(1, index)


def test_a_write_always_fits_until_the_saves_ask_for_a_compaction():
    saves = Saves(Chip())
    count = 0
    while not saves.is_full:
        count += 1
        saves.put(1, bytes([count]) * 32)
        assert saves.get(1)[0] == count
    assert count > 90
