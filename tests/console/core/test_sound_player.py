"""The player of effects and tunes, as the tones that reach the speaker."""

from itertools import pairwise

import pytest
from pocketwell.content.music.effects import EFFECTS
from pocketwell.content.music.notation import effect
from pocketwell.content.music.tunes import TUNES
from pocketwell.models.devices import DEVICES

from console.core import sounds
from console.core.preferences import MUSIC, OFF, ON, VOLUME
from support.handheld import Handheld


def quiet(volume=0, music=ON, **options):
    """A handheld on the home menu, whose jingle is over."""
    h = Handheld(**options)
    h.wait_until(lambda: not h.console.sound.busy)
    h.console.saves.settings[VOLUME.byte] = volume
    h.console.saves.settings[MUSIC.byte] = music
    h.tones.clear()
    return h


def heard(h):
    """The hertz and milliseconds of each tone so far."""
    return [(tone.hertz, after.ms - tone.ms) for tone, after in pairwise(h.tones)]


def played(h, *requests):
    h.tones.clear()
    for request in requests:
        h.console.sound.play(*request)
    h.wait_until(lambda: not h.console.sound.busy)
    assert not h.tones or not h.tones[-1].hertz, "a tone was left on"
    return heard(h)


def written(number, size=1):
    return [(note.hertz, note.ms) for note in effect(EFFECTS[number][size - 1])]


def pitches(notes):
    """The pitch in each millisecond."""
    return [hertz for hertz, ms, *_ in notes for _ in range(ms)]


def test_every_effect_is_played_as_it_is_written():
    h = quiet()
    for number, sizes in EFFECTS.items():
        for size in {1, len(sizes)}:
            assert played(h, (number, size)) == written(number, size)
            h.tap("hold", "back")  # The screen would dim.
            played(h)


def test_a_size_outside_an_effect_s_range_plays_the_nearest():
    h = quiet()
    assert played(h, (sounds.ROWS, 20)) == written(sounds.ROWS, 4)
    assert played(h, (sounds.ROWS, 0)) == written(sounds.ROWS, 1)


def test_a_small_effect_does_not_interrupt_a_great_one_and_news_waits_its_turn():
    h = quiet()
    notes = played(h, (sounds.NEW_BEST,), (sounds.GOLD,), (sounds.LEVEL,), (sounds.MOVE,))
    expected = written(sounds.GOLD) + written(sounds.LEVEL) + written(sounds.NEW_BEST)
    assert [note for note in notes if note[0]] == [note for note in expected if note[0]]


def test_the_jingle_starts_once_the_menu_is_up_and_takes_no_time():
    h, silent = Handheld(), Handheld(settings="POCKETWELL_PIEZO = none")
    assert (h.screen, h.tones, h.clock.now) == ("home", [], silent.clock.now)
    h.wait(1000)
    assert heard(h) == written(sounds.JINGLE)


def test_a_key_s_pixels_come_before_its_sound():
    h = quiet()
    before = h.image()
    h.press("down")
    h.console.sound.play(sounds.CURSOR)
    h.wait(1)
    assert (h.image() != before, h.tones) == (True, [])


def test_no_note_drones_while_an_app_loads():
    h = quiet()
    h.console.sound.play(sounds.WIN)
    h.console.sound.play_tune(sounds.SQUARES_TUNE)
    h.wait(40)
    assert h.circuit.hertz
    h.console.home()
    h.wait(2)
    assert (h.circuit.hertz, h.console.sound.busy) == (0, False)


@pytest.mark.parametrize("device", [name for name in DEVICES if name != "pico-lcd-1.3"])
def test_each_speaker_is_in_tune_and_each_volume_is_louder_than_the_last(device):
    peaks = []
    h = quiet(device=device)
    for volume in VOLUME.choices:
        h.console.saves.settings[VOLUME.byte] = volume
        notes = played(h, (sounds.GO,))
        assert all(hertz == pytest.approx(1760, rel=0.003) for hertz, _ in notes)
        peaks.append(max((tone.loudness for tone in h.tones), default=0))
    assert peaks[0] == 0 and peaks[-1] > 0.99
    assert all(louder > 1.2 * softer for softer, louder in pairwise(peaks))


@pytest.mark.parametrize(("volume", "music"), [(0, 0), (OFF, ON)], ids=["by default", "volume off"])
def test_there_is_no_music(volume, music):
    h = quiet(volume, music)
    h.console.sound.play_tune(sounds.FUSEGRAIN_TUNE)
    h.wait(500)
    assert (h.tones, h.console.sound.busy) == ([], False)


@pytest.mark.parametrize("tune", TUNES)
def test_a_tune_keeps_time_through_slow_frames_and_comes_round_again(tune):
    h = quiet(frame_ms=7)
    h.console.screen.game_clock_runs = True  # The screen would dim.
    h.console.sound.play_tune(tune)
    expected = pitches(TUNES[tune] + TUNES[tune][:9])
    h.wait(len(expected))
    assert len(h.tones) > len(TUNES[tune]) * 0.8
    assert all(tone.hertz == expected[tone.ms - h.tones[0].ms] for tone in h.tones)


def test_a_hurried_tune_is_a_third_quicker_at_the_same_pitch():
    runs = []
    for hurried, ms in ((False, 4000), (True, 3000)):
        h = quiet()
        h.console.sound.play_tune(sounds.SQUARES_TUNE)
        h.console.sound.hurried = hurried
        h.wait(ms)
        runs.append([hertz for hertz, _ in heard(h)])
    assert runs[0] == runs[1] and len(runs[0]) > 20


def test_the_tune_goes_on_beneath_an_effect():
    h = quiet()
    h.console.sound.play_tune(sounds.FUSEGRAIN_TUNE)
    h.wait(50)
    h.console.sound.play(sounds.MOVE)
    h.wait(1000)
    found = pitches(heard(h))
    covered = [
        a for a, b in zip(found, pitches(TUNES[sounds.FUSEGRAIN_TUNE]), strict=False) if a != b
    ]
    assert covered == pitches(written(sounds.MOVE))


def test_a_file_that_is_cut_short_is_silent():
    h = Handheld(files={"/lib/console/data/sounds.bin": b"\0\0\0\0\x50\0"})
    assert played(h, (sounds.WIN,)) == []
