"""After any play the panel equals a full redraw, in every rotation and on every panel."""

from random import Random

import pytest

from support import player
from support.pictures.redraw import Redraw
from support.saving import DAILY_PAIRS, QUICK
from support.staging import PANELS, continued, staged_run

OPTIONS = [{"settings": f"POCKETWELL_ROTATION = {turn}"} for turn in (0, 90, 180, 270)]
OPTIONS += [{"device": device} for device in PANELS[1:]]
WELLS = {
    DAILY_PAIRS: ".231.. .1231. .1231. 31231. 323122",
    QUICK: "aa........ aa........ bbcc...... bbcc...... " + "#####..### " * 14,
}


@pytest.mark.parametrize("options", OPTIONS, ids=lambda options: str(*options.values()))
@pytest.mark.parametrize("mode", WELLS, ids=lambda mode: mode.game)
def test_the_panel_equals_a_full_redraw(mode, options):
    h = continued(staged_run(mode, WELLS[mode]), hints=True, **options)
    game, redraw, random = h.console.run.game, Redraw(h), Random(str(options))
    h.clock.frame_ms = 3
    for _ in range(12):
        if not player.await_piece(h):
            break
        keys = random.choice([[], [], ["hold"], ["down"]])
        player.tap(h, *keys)
        *steering, drop = player.buttons(game)
        player.tap(h, *steering)
        if random.random() < 0.4:
            redraw.check()
        player.tap(h, drop)
        if random.random() < 0.6:
            h.wait(random.randrange(300))
            redraw.check()
    redraw.check()
    assert game.score
