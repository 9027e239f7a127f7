"""A rotation turns the controller's picture, and never the player's."""

import pytest

from support import player
from support.saving import DAILY, FUSEGRAIN
from support.staging import continued, skip, staged_run


@pytest.mark.parametrize("mode", [FUSEGRAIN, DAILY], ids=lambda mode: mode.title)
def test_the_player_sees_the_same_at_every_rotation(mode):
    pictures = set()
    for rotation in (0, 90, 180, 270):
        h = continued(staged_run(mode), settings=f"POCKETWELL_ROTATION = {rotation}")
        player.play(h, 12)
        skip(h, 400, frame_ms=4)
        pictures.add(h.image().tobytes())
    assert len(pictures) == 1
