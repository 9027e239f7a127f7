"""The effects and the tunes as they are written."""

from itertools import pairwise

import pytest
from pocketwell.content.music import file, notation
from pocketwell.content.music.effects import EFFECTS
from pocketwell.content.music.tunes import TUNES

from console.core import sounds

NOTES = {number: [notation.effect(text) for text in sizes] for number, sizes in EFFECTS.items()}


def length(number, size=1):
    return sum(note.ms for note in NOTES[number][size - 1])


def test_the_file_is_up_to_date():
    assert file.PATH.read_bytes() == file.contents(), "run python -m pocketwell.content.music"


def test_every_number_has_a_sound_of_its_own():
    numbers = [value for name, value in vars(sounds).items() if name.isupper()]
    assert sorted(numbers) == sorted([*EFFECTS, *TUNES])
    everything = [tuple(notes) for sizes in NOTES.values() for notes in sizes]
    assert len(set(everything)) == len(everything)


def test_a_greater_moment_is_heard_for_longer():
    for number, sizes in NOTES.items():
        lengths = [length(number, size + 1) for size in range(len(sizes))]
        assert lengths == sorted(set(lengths))
    ladder = (sounds.MOVE, sounds.LOCK, sounds.DROP, sounds.ROWS, sounds.SILVER, sounds.GOLD)
    assert all(length(less) < length(more) for less, more in pairwise(ladder))
    assert all(length(sounds.SILVER, size) < length(sounds.GOLD, size) for size in (2, 3))
    assert length(sounds.MOVE) <= 15 and length(sounds.LOCK) <= 50


def test_each_pass_of_a_chain_starts_higher():
    firsts = [notes[0].hertz for notes in NOTES[sounds.CHAIN]]
    assert firsts == sorted(set(firsts))


@pytest.mark.parametrize("tune", TUNES)
def test_a_tune_is_long_and_lies_where_a_piezo_can_play_it(tune):
    assert sum(note.ms for note in TUNES[tune]) > 40_000
    assert all(690 < note.hertz < 2400 for note in TUNES[tune] if note.hertz)


def test_the_notation_is_in_concert_pitch():
    notes = notation.effect("A4:10 @50 C#6:20 -:4 Bb3:8 A5>A6:16")
    assert notes == [
        (440, 10, 1), (1109, 20, 0.5), (0, 4, 0), (233, 8, 0.5), (880, 8, 0.5), (1760, 8, 0.5),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("A5 B5 |", "does not have 3"),
        ("A5:3 | B5", "does not have 3"),
        ("H5:3 |", "'H5:3' is not a note"),
    ],
)
def test_a_wrong_bar_is_named(text, cause):
    with pytest.raises(ValueError, match=cause):
        notation.tune(text, 200, 3)
