"""Bytes on the display's bus, commands included. At 4 MHz, 500 of them take a millisecond."""

import pytest

from console.core.preferences import OFF, ON
from support.handheld import Handheld
from support.saving import ENDLESS, FUSEGRAIN
from support.staging import continued, skip, staged_run

TALL = {FUSEGRAIN: "123123 231231 " * 4, ENDLESS: "#.#.#.#.#. .#.#.#.#.# " * 7}

rotations = pytest.mark.parametrize("rotation", [0, 90])


def handheld(rotation, mode, well, queue, effects=ON):
    settings = f"POCKETWELL_ROTATION = {rotation}"
    return continued(staged_run(mode, well, queue), effects=effects, settings=settings)


def frames(h, key, ms):
    """The bytes of each frame from a press on."""
    sent = []
    h.press(key)
    for _ in range(ms):
        before = h.panel.traffic
        h.wait(1)
        sent.append(h.panel.traffic - before)
    h.release(key)
    h.wait(25)  # Any sooner, another press of this key would count as the same press.
    return sent


@rotations
@pytest.mark.parametrize(("mode", "queue"), [(FUSEGRAIN, "12"), (ENDLESS, "T"), (ENDLESS, "I")])
def test_a_move_or_a_turn_is_a_few_bytes_at_once(rotation, mode, queue):
    h = handheld(rotation, mode, TALL[mode], queue)
    for key in ["left", "right", "down", "down", "up", "left", "up", "right", "back", "right"]:
        first, second, *later = frames(h, key, 10)
        assert first and first + second <= 200
        assert not any(later)


@rotations
@pytest.mark.parametrize(
    ("mode", "well", "queue", "budget"),
    [
        (FUSEGRAIN, "23..23 32..32 " * 4 + "21..23 11..32", "12", 1500),
        (ENDLESS, "#.#....#.# .#.#..#.#. " * 7 + "####..####", "O", 1800),
    ],
    ids=["fusegrain", "squares"],
)
@pytest.mark.parametrize(("effects", "for_effects"), [(OFF, 0), (ON, 900)])
def test_a_clear_under_a_tall_stack(rotation, mode, well, queue, budget, effects, for_effects):
    h = handheld(rotation, mode, well, queue, effects)
    sent = frames(h, "drop", 350)
    assert h.state()["score"]
    assert sum(sent) <= budget + for_effects
    assert max(sent) <= 400


@pytest.mark.parametrize("mode", TALL, ids=lambda mode: mode.game)
def test_a_picture_that_stands_still_sends_nothing(mode):
    h = continued(staged_run(mode, TALL[mode]))
    before = h.panel.traffic
    h.wait(700)
    assert h.panel.traffic == before


def test_a_menu_sends_only_the_two_lines_that_its_cursor_changes():
    h = Handheld()
    h.tap("drop")  # The home menu has pictures in place of lines.
    h.wait(100)
    before = h.panel.traffic
    skip(h, 5000)
    assert h.panel.traffic == before
    assert 0 < sum(frames(h, "down", 10)) <= 4 * 128
