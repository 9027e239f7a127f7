"""Each sample was written in its own version. Every release must open it whole: never remake it."""

import json
from ast import literal_eval
from pathlib import Path

import pytest

from console.core.saves import Saves
from console.core.saves.log import BASE, Log
from console.core.saves.scan import is_base_valid, may_be_half_erased
from console.kit.saves.race import race_scores
from console.kit.saves.records import Records
from console.kit.saves.replay import kept_replays, replay_of
from console.registry import GAMES, MODES
from engine.setup import picture
from support.saving import (
    DAILY,
    FIRST_MODES,
    Chip,
    compact_now,
    contract_of,
    resumed,
)

HERE = Path(__file__).parent


def totals(records, game):
    columns = zip(*(records.of(mode).totals for mode in game.modes if mode.number < 8), strict=True)
    return dict(zip(game.totals, map(sum, columns), strict=False))


def side_of_a_match(side):
    names = ("score", "pieces", "pair", "next_pair", "attack", "waiting", "sent", "best_chain")
    return {"well": " ".join(picture(side))} | {name: getattr(side, name) for name in names}


def contents(chip):
    saves = Saves(chip.copy())
    records = Records(saves)
    runs = []
    for number, day in saves.suspended():
        game = resumed(saves, MODES[number]).game
        run = {"mode": number, "day": day, "score": game.score, "pieces": game.pieces}
        run["well"] = " ".join(picture(game))
        run["tallies"] = contract_of(MODES[number]).stats(game)[1]
        if game.NAME == "squares":
            run |= {"held": game.held, "pending": game.well.ledger.pending, "limit": game.limit}
            run["coming"] = [game.pose, *game.queue]
        else:
            run["coming"] = [game.pair, game.next_pair]
        if MODES[number].is_match:
            run["sides"] = [side_of_a_match(side) for side in (game, game.opponent)]
        run["coming"] += [game.deal.draw() for _ in range(8)]
        runs.append(run)
    return {
        "settings": saves.settings[:8].hex(),
        "runs": runs,
        "best": [[str(score) for score in records.of(mode).best] for mode in FIRST_MODES],
        "days": {str(day): best for day, best in records.of(DAILY).days if best},
        "last daily": records.of(DAILY).days[-1][0],
        "totals": [totals(records, game) for game in GAMES[:2]],
    }


def test_a_version_1_save_opens_whole_before_and_after_a_compaction():
    chip = Chip((HERE / "version-1.bin").read_bytes())
    expected = json.loads((HERE / "version-1.json").read_text())
    assert contents(chip.copy()) == expected
    assert not Saves(chip).notice and not chip.flash.writes
    compact_now(Saves(chip))
    assert contents(chip) == expected


def version_2_contents(chip):
    saves = Saves(chip.copy())
    runs = [resumed(saves, MODES[number]) for number, _ in saves.suspended()]
    records = [Records(saves).of(MODES[number]) for number in range(8)]
    return contents(chip) | {
        "settings": saves.settings.hex(),
        "values": [saves.get(key).hex() for key in range(6)],
        "times": [[run.played_ms, run.coached] for run in runs],
        "records": [[each.best, each.days, each.totals] for each in records],
    }


def test_the_version_2_sample_has_every_kind_of_entry_and_a_run_of_each_of_its_modes():
    saves = Saves(Chip((HERE / "version-2.bin").read_bytes()))
    assert all(saves.log.find(kind) for kind in range(1, 12))
    assert sorted(number for number, _ in saves.suspended()) == list(range(8))
    assert not saves.notice


def test_a_version_2_save_opens_whole_before_and_after_a_compaction():
    chip = Chip((HERE / "version-2.bin").read_bytes())
    expected = json.loads((HERE / "version-2.json").read_text())
    pages = [dict(literal_eval(page)) for page in expected["records"]]
    expected["records"] = [[page["best"], page["days"], page["totals"]] for page in pages]
    assert version_2_contents(chip.copy()) == expected
    compact_now(Saves(chip))
    assert version_2_contents(chip) == expected


def version_3_contents(chip):
    saves = Saves(chip.copy())
    runs = [resumed(saves, MODES[number]) for number, _ in saves.suspended()]
    records = [Records(saves).of(MODES[number]) for number in range(8)]
    found = version_2_contents(chip) | {
        "starts": [[run.seed.hex(), run.level, replay_of(run).hex()] for run in runs],
        "traces": [run.history and run.history.trace.body().hex() for run in runs],
        "medals": [
            [(day, each.calendar.medal(day)) for day in each.calendar.days()] for each in records
        ],
        "races": [
            [(day, race_scores(each.mode, trace)) for day, trace in each.races] for each in records
        ],
        "replays": [
            [(score, data.hex()) for score, data in kept_replays(saves.log, each)]
            for each in records
        ],
    }
    return json.loads(json.dumps(found))


def test_a_version_3_save_opens_whole_before_and_after_a_compaction():
    chip = Chip((HERE / "version-3.bin").read_bytes())
    expected = json.loads((HERE / "version-3.json").read_text())
    assert version_3_contents(chip) == expected
    assert not compact_now(Saves(chip))
    assert version_3_contents(chip) == expected


@pytest.mark.parametrize("version", [1, 2, 3])
def test_no_sample_is_taken_for_damaged_or_for_half_erased(version):
    log = Log(Chip((HERE / f"version-{version}.bin").read_bytes()))
    assert is_base_valid(log) and not may_be_half_erased(log)
    assert version == 1 or log.find(BASE) == [0]
