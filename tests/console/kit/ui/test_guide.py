"""Both guides, read from the panel: turning pages, leaving the run alone, and every example."""

import re

import pytest
from pocketwell import layout

from console.core import preferences
from console.core.saves import Saves
from console.kit.ui.guide.file import GuideFile
from console.kit.ui.medals import MEDAL_NAMES
from console.registry import GAMES
from hw.profile import KEYS
from support import saving, staging
from support.handheld import Handheld
from support.menus import choose, labels, text
from support.navigation.guides import TITLES, guide, path_of, read_pages
from support.pictures.legibility import Proofreader, has_plain_edges
from support.pictures.reading import read_lines, read_text
from support.saving import ENDLESS, FUSEGRAIN

USUAL = {"left": "left", "right": "right", "soft": "down", "turn": "up", "back": "back",
         "drop": "drop", "hold": "hold", "pause": "pause"}  # fmt: skip


def heading(h):
    return read_text(h.image())[0]


def beside(h):
    """The notes beside the well."""
    picture = h.image().crop((66, 30, 128, 78)).crop((0, 0, 128, 128))
    return ", ".join(read_text(picture))


def watch(h, until, step_ms=400):
    """Each different set of notes, up to the first that is `until`."""
    h.clock.frame_ms = step_ms
    seen, last = [], None
    for _ in range(0, 25_000, step_ms):
        if (picture := h.image().crop((66, 30, 128, 78))) != last:
            last = picture
            seen.append(beside(h))
        if seen[-1] == until:
            h.clock.frame_ms = 25
            return seen
        h.wait(step_ms)
    raise AssertionError(f"{until!r} is not among {seen}")


def with_settings(byte, values):
    chip = saving.Chip()
    saves = Saves(chip)
    saves.settings[byte : byte + len(values)] = bytes(values)
    saves.save_settings()
    return bytes(chip.flash.data)


def test_sideways_turns_pages_and_upright_jumps_by_lesson():
    h = guide("Fusegrain")
    assert read_text(h.image())[:4] == ["Visual Guide", "The aim", "Steering", "Groups"]
    for key, expected in (
        ("right", "The aim 1/1"),
        ("up", "Visual Guide"),
        ("drop", "The aim 1/1"),
        ("right", "Steering 1/4"),
        ("drop", "Steering 2/4"),
        ("down", "Groups 1/4"),
        ("left", "Steering 4/4"),
        ("left", "Steering 3/4"),
        ("up", "Steering 1/4"),
        ("up", "The aim 1/1"),
        ("left", "Visual Guide"),
    ):
        h.tap(key)
        assert heading(h) == expected


@pytest.mark.parametrize("key", ["hold", "pause"])
def test_the_contents_are_one_press_away_with_the_cursor_on_the_lesson(key):
    h = guide("Squares", "Words", 2)
    h.tap(key)
    assert [line.text for line in read_lines(h.image())[1:] if line.inverted] == ["Words"]


def test_each_guide_reopens_where_it_was_left_even_after_the_power_was_off():
    h = guide("Squares", "Values")
    before = bytes(h.nvm.data)
    h.tap("right", "right")
    assert bytes(h.nvm.data) == before
    h.tap("back")
    h = staging.power_cycle(h)
    choose(h, "Fusegrain", "Visual Guide")
    assert heading(h) == "Visual Guide"
    h.tap("back", "back")
    choose(h, "Squares", "Scoring Guide")
    assert heading(h) == "Values 3/5"


def test_a_page_that_is_being_read_when_the_power_goes_is_where_the_guide_reopens():
    h = guide("Squares", "Values", 2)
    staging.skip(h, 3000)
    page = heading(h)
    h = staging.power_cycle(h)
    choose(h, "Squares", "Scoring Guide")
    assert heading(h) == page


def test_reading_never_erases_the_saves_and_leaves_room_for_the_last_place():
    h = guide("Squares", "Values")
    for _ in range(400):
        for key in ("right", "left"):
            h.tap(key)
            staging.skip(h, 2100, frame_ms=1000)
    assert h.console.saves.needs_compaction()
    assert (h.screen, h.nvm.erases) == ("guide", 0)
    h.tap("right", "back")
    h.wait_until("ready")
    choose(h, "Scoring Guide")
    assert heading(h) == "Values 2/5"


@pytest.mark.parametrize("game", TITLES)
def test_the_last_page_goes_back_to_a_game_that_still_waits_for_start(game):
    h = guide(game, "Buttons")
    h.tap("right", "down")
    assert read_text(h.image())[-1] == "DROP Back to Game"
    h.tap("drop")
    staging.skip(h, 2000)
    assert (h.screen, h.console.run) == ("ready", None)


@pytest.mark.parametrize("mode", [FUSEGRAIN, ENDLESS], ids=lambda mode: mode.game)
def test_a_paused_game_is_frozen_and_waits_for_resume(mode):
    h = staging.continued(saving.crowded_run(mode))
    h.tap("pause")
    before = saving.state(h.console.run), h.image().tobytes()
    h.tap("hold")
    choose(h, labels(h)[3])
    assert h.screen == "guide"
    staging.skip(h, 12_000, 250)
    h.tap("back")
    staging.skip(h, 3000)
    assert (h.screen, h.console.run.game.paused) == ("pause", True)
    assert (saving.state(h.console.run), h.image().tobytes()) == before
    assert [name for name in h.modules if "guide" in name] == []


def check_pages(h, game, only_with_buttons=False):
    """Each page shows its whole text at its foot, and all its labels and rows above that."""
    printed = dict(zip(KEYS, h.console.buttons.labels, strict=True))
    reader = Proofreader(h.console.panel)
    for page in read_pages(game):
        h.tap("right")
        faults = reader.faults()
        if only_with_buttons and "$" not in " ".join([page.text, *page.commands]):
            continue
        assert faults == set() and has_plain_edges(h), page.heading
        lines = read_text(h.image())
        assert lines[0] == page.heading
        wanted, *commands = (
            re.sub(r"\$([a-z]+)", lambda word: printed[USUAL[word[1]]], line)
            for line in (page.text, *page.commands)
        )
        assert any(" ".join(lines[-count:]) == wanted for count in range(1, 5)) or not wanted
        for command in commands:
            command = re.sub(r"\[([a-z]+)\]", lambda key: printed[key[1]] + " ", command)
            if found := re.fullmatch(r"(?:label \d+|row) \d+ (.*)", command):
                assert " ".join(found[1].replace("|", " ").split()) in " ".join(lines), lines


@pytest.mark.parametrize("device", staging.PANELS)
@pytest.mark.parametrize("game", TITLES)
def test_every_page_fits(game, device):
    check_pages(guide(game, device=device), game)


@pytest.mark.parametrize("game", TITLES)
def test_every_page_fits_with_the_longest_label_on_every_button(game):
    h = guide(game)
    h.console.buttons.labels = ("SPACE",) * 8
    check_pages(h, game, only_with_buttons=True)


@pytest.mark.parametrize("game", TITLES)
def test_the_medals_are_taught_with_their_scores(game):
    tables = [[row[-1] for row in page.arguments("row")] for page in read_pages(game, "Medals")]
    for mode in next(entry for entry in GAMES if entry.title == game).modes:
        rows = [
            f"{name}|{mark:,}"
            for name, mark in zip(MEDAL_NAMES[1:], mode.medal_scores, strict=False)
        ]
        assert not rows or rows in tables


def test_a_demo_presses_the_buttons_as_they_are_set():
    nvm = with_settings(preferences.UP_DROPS.byte, [preferences.ON])
    h = guide("Fusegrain", "Steering", 2, nvm=nvm)
    assert "DROP turns its partner" in text(h)
    h.wait(1000)
    assert read_text(h.image())[1] == "DROP"


def test_the_picture_depends_only_on_the_time_since_the_page_opened():
    pictures = set()
    for frame_ms in (20, 100, 2500):
        h = guide("Squares", "Spin Moves", 2)
        h.clock.frame_ms = 1
        h.tap("right")
        h.clock.frame_ms = frame_ms
        h.wait(5000)
        h.clock.frame_ms = 1
        h.wait(2)
        pictures.add(h.image().tobytes())
    assert len(pictures) == 1


# What each demo comes to, page after page.

OUTCOMES = {
    ("Fusegrain", "Groups", 3): ["Pass 1 50, Score 50", "Pass 1 80, Score 80"],
    ("Fusegrain", "Landing", 1): [
        "1 Land, 2 Split",
        "Pass 1 40, Score 40",
        "Locked",
        "Pass 1 40, Pass 2 80, Score 120",
        "Pass 1 40, Pass 2 80, Score 120",
        "Pass 1 40, Pass 2 80, Pass 3 120, Score 240",
        "Pass 1 40, Pass 2 80, Score 120",
        "Blocked:, run over",
        "Pass 1 40",
    ],
    ("Fusegrain", "The run", 4): ["Banked 40", "Chain of 2, Pass 1 40, Pass 2 80, Score 120"],
    ("Squares", "Rows", 3): [
        "Row +100",
        "Gold 4x4, Due 2,500",
        "Silver 4x4, Due 1,750",
        "Gold 4x4, Due 3,500",
        "No square",
        "No square",
        "Gold 4x4, Due 2,500",
        "Silver 6x6, Due 5,500",
        "Row +100, Paid 625, Due 1,875",
        "Row +100, Paid 625",
        "Rows +800, Paid 1,750",
    ],
    ("Squares", "Spin Moves", 1): ["Spin +500, Rows +300"],
    ("Squares", "Spin Moves", 3): [
        "Spin +500, Rows +800",
        "Spin +500, Row +100",
        "Spin +500, Rows +300",
        "Spin +500, Lost 2,500, Rows +300",
        "Gold 4x4, Row +100, Paid 875, Due 2,625",
    ],
    ("Squares", "Words", 4): ["Gold 4x4, Due 2,500"],
}


@pytest.mark.parametrize("start", OUTCOMES, ids=str)
def test_demos_come_out_as_the_rules_say(start):
    h = guide(*start)
    for outcome in OUTCOMES[start]:
        watch(h, outcome)
        h.tap("right")


def test_a_demo_starts_again_from_the_same_picture():
    h = guide("Squares", "Getting paid")
    first = h.image()
    watch(h, "Row +100, Paid 625, Due 1,875")
    watch(h, "Due 2,500")
    assert h.image() == first


# The file.


@pytest.mark.parametrize("game", TITLES)
@pytest.mark.parametrize(
    "resave",
    [
        lambda content: content.replace(b"\n", b"\r\n"),
        lambda content: b"\xef\xbb\xbf" + content,
        lambda content: content.rstrip(),
        lambda content: content.replace(b"\n", b" \n\n"),
        *[lambda content, n=n: b"#" * n + content for n in range(0, 900, 112)],
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(game, resave, tmp_path):
    (tmp_path / "guide.txt").write_bytes(resave(path_of(game).read_bytes()))
    file = GuideFile(str(tmp_path / "guide.txt"))
    pages = read_pages(game)
    assert file.titles == list(dict.fromkeys(page.lesson for page in pages))
    assert [file.read_page(number) for number in range(file.starts[-1])] == [
        page.commands + ["> " + page.text] * bool(page.text) for page in pages
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "its first page starts no lesson"),
        (b"@ One\n", "its first line must be a comment"),
        (b"#\n@ One\n> " + b"a" * 2000, "a line is too long"),
        (b"#\n@ One" + b"\n@" * 257, "it has too many pages"),
        (b"#\n@ One\nkeys drop\n", "page 1: keys needs a demo before it"),
        (b"#\n@ One\n> [start]\n", "page 1: unknown button start"),
        (b"#\n@ One\nshow this\n", "page 1: unknown command show"),
        (b"#\n@ One\npicture 2 16 gold 111\n", "page 1: 1 marks no piece"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_is_named_and_the_console_goes_on(content, cause):
    h = Handheld(files={"/" + path_of("Squares").relative_to(layout.FIRMWARE).as_posix(): content})
    choose(h, "Squares", "Scoring Guide")
    if h.screen != "notice":
        h.tap("drop")
    assert f"Cannot read guide.txt: {cause}." in text(h)
    h.tap("drop")
    assert h.screen == "ready"
