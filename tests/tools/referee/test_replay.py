"""`pocketwell replay`, and the reading of links and shared lines."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pocketwell.referee.challenge import MOST_LETTERS, Challenge

from console.core.run import SHORT_MOVE
from console.kit.replays.share_text import link_words
from console.kit.saves.replay import Replay, encode, replay_of
from engine.setup import picture
from support.command import pocketwell
from support.fuzzing import spoilt
from support.replays import DAILY, DAY, QUICK, SEED, bots_run, wild_run, words_of


def cause(text):
    result = pocketwell("replay", text)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    return result.stderr


@pytest.mark.parametrize(("mode", "pieces"), [(DAILY, 60), (QUICK, 24)], ids=["daily", "quick"])
def test_the_referee_gives_a_replay_the_score_and_the_well_of_its_run(mode, pieces):
    run = bots_run(mode, pieces)
    case = pocketwell("replay", words_of(run)).stdout
    result = json.loads(pocketwell("referee", "-", stdin=case).stdout)
    assert len(result["moves"]) == pieces
    assert result["score"] == json.loads(case)["expect"]["score"] == run.game.score > 0
    assert result["well"] == picture(run.game)


@pytest.mark.parametrize("mode", [DAILY, QUICK], ids=["daily", "quick"])
def test_whatever_the_keys_can_do_is_legal(mode):
    tucks = 0
    for seed in range(8):
        run = wild_run(mode, seed)
        assert picture(Challenge(words_of(run)).play()) == picture(run.game)
        tucks += sum(move < SHORT_MOVE for move in Replay(replay_of(run)).moves)
    assert tucks or mode is DAILY


@pytest.mark.parametrize(
    "form",
    [
        "Pocketwell {}",
        "  https://example.org/play/?from=qr#{}\r\n",
        "Beat this (Pocketwell Fusegrain: 1,200 points https://example.org/#{}).",
        "<https://example.org/?{}>",
        "\u201c{}\u201d",
    ],
)
def test_a_link_is_found_however_it_was_passed_on(form):
    words = words_of(bots_run(DAILY, 60))
    clean = pocketwell("replay", words).stdout
    assert pocketwell("replay", form.format(words)).stdout == clean
    assert pocketwell("replay", form.format(words.replace("&", "&amp;"))).stdout == clean
    assert pocketwell("replay", "-", stdin=form.format(words).encode("utf-16")).stdout == clean


@pytest.mark.parametrize(("mode", "pieces"), [(DAILY, 60), (QUICK, 24)], ids=["daily", "quick"])
def test_every_cut_and_every_changed_letter_of_a_replay_is_named(mode, pieces):
    words = words_of(bots_run(mode, pieces))
    for at in range(words.index("replay=") + len("replay="), len(words)):
        with pytest.raises(ValueError, match=r"cut short|lost its end"):
            Challenge(words[:at])
        with pytest.raises(ValueError, match=r"altered|cut short"):
            Challenge(words[:at] + ("A" if words[at] != "A" else "B") + words[at + 1 :])


def test_a_score_is_worked_out_and_never_believed():
    run = bots_run(DAILY, 60)
    words, score = words_of(run), f"score={run.game.score}"
    assert f"earns {run.game.score}" in cause(words.replace(score, "score=999999"))
    case = json.loads(pocketwell("replay", words.replace(score, "score=1")).stdout)
    assert case["expect"]["score"] == run.game.score
    assert "another mode, date or seed" in cause(words.replace("09-07", "09-08"))


def forged(mode, moves):
    day, seed = (DAY, b"") if mode.dated else (0, SEED)
    return link_words(mode, day, seed, 0, encode(mode, day, seed, moves))


def test_an_illegal_move_is_named():
    upright_at_the_entrance, off_the_right = SHORT_MOVE + 4 * 2 + 1, SHORT_MOVE + 4 * 5
    assert "move 1 is illegal, as its piece does not fit" in cause(forged(DAILY, [off_the_right]))
    assert "as the game has ended" in cause(forged(DAILY, [upright_at_the_entrance] * 20))
    reasons = {
        cause(forged(QUICK, [4 | 9 << 4 | kind << 9])).split(", as ")[1] for kind in range(7)
    }
    assert "no keys bring its piece there\n" in reasons  # It hangs in the air.


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("hello", "no Pocketwell link"),
        ("game=chess", "the games are fusegrain and squares"),
        ("game=squares&mode=zen", "endless, daily, quick"),
        ("game=squares&date=2026-09-07", "has no replay"),
        ("game=squares&mode=quick&seed=12", "32 hexadecimal digits"),
        ("game=squares&score=-1", "not a number"),
        ("game=squares&replay=" + "A" * MOST_LETTERS, "over the limit of 2000"),
    ],
    ids=lambda text: text[:30],
)
def test_other_texts_are_named(text, words):
    assert words in cause(text)


@settings(max_examples=150)
@given(st.data())
def test_any_text_and_any_bytes_are_played_or_named(data):
    run = bots_run(*data.draw(st.sampled_from([(DAILY, 60), (QUICK, 24)])))
    if data.draw(st.booleans()):
        text = data.draw(spoilt(words_of(run).encode())).decode(errors="replace")
    else:  # With the right check digits.
        text = link_words(run.mode, run.day, run.seed, 0, data.draw(spoilt(replay_of(run))))
    result = pocketwell("replay", "--", text)
    if result.exit_code:
        assert result.stderr.startswith("pocketwell: that text cannot be replayed: ")
    else:
        judged = json.loads(pocketwell("referee", "-", stdin=result.stdout).stdout)
        assert judged["score"] == json.loads(result.stdout)["expect"]["score"]
