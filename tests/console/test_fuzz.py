"""Whatever the drive and the save memory hold, the console works or names the file."""

import re
import zlib
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from pocketwell import layout
from pocketwell.common.errors import UserError
from pocketwell.content.puzzles import files as puzzle_files
from pocketwell.flash.saves import contents
from pocketwell.models.devices import DEVICE_FILE, DEVICES
from pocketwell.shim import Flash
from pocketwell.shim.sectors import Sectors
from pocketwell.web.board import links

from console.core.saves import Saves
from console.core.saves.log import Log
from console.games.fusegrain.puzzles import file as puzzle_file
from console.registry import GAMES
from hw.memory.layout import BLOCK, BLOCKS, HEADER, MARK, SECTOR_BLOCKS
from hw.settings import ALL_KEYS
from support import menus
from support.fuzzing import examples, resaved, spoilt
from support.handheld import Handheld
from support.navigation.guides import path_of
from support.saving import Chip, compact_now, entry, everything
from support.staging import resume, skip

SAMPLE = (Path(__file__).parent / "core/saves/version-2.bin").read_bytes()


def dismiss_notices(h):
    for _ in range(60):
        if h.screen == "notice":
            h.tap("drop")
    assert h.screen == "home"


@st.composite
def senseless_saves(draw):
    """The sample with some bodies spoilt, and their checks made good again."""
    log = Log(Chip(SAMPLE))
    starts = [item & 0xFFF for item in log.index]
    chosen = draw(st.sets(st.sampled_from(starts), min_size=1, max_size=12))
    data = b""
    for item, at, end in zip(log.index, starts, [*starts[1:], log.end], strict=True):
        body = log.body(at)
        if at in chosen:
            body = body[:1] + draw(spoilt(body[1:]))[:400]
        data += entry(item >> 20, body, 2) + SAMPLE[at + len(log.read(at)) : end]
    return data


SAVES = (senseless_saves() | spoilt(SAMPLE)).map(lambda data: data[:4096].ljust(4096, b"\xff"))


@examples(30)
@given(SAVES)
def test_any_saves_can_be_shown_and_keep_their_records_through_a_compaction(data):
    assert contents.describe(data)
    assert not Saves(Chip(contents.for_board(data))).notice
    chip = Chip(data)
    before = everything(chip)
    compact_now(Saves(chip))
    after = everything(chip)
    assert all(after[part] == before[part] for part in ("settings", "best", "days", "values"))


@examples(10)
@given(SAVES)
def test_with_any_saves_every_run_goes_on_or_is_named_and_the_records_open(data):
    h = Handheld(nvm=data, frame_ms=10)
    dismiss_notices(h)
    menus.choose(h, "Records")
    h.wait(300)
    h.tap(*["right"] * 12, "back")
    while h.console.saves.suspended():
        menus.choose(h, menus.labels(h)[0])
        h.wait(300)
        if h.screen == "pause":
            resume(h)
            h.tap("left", "drop")
            h.console.screen.stop_and_bank()
            h.wait(300)
        if h.screen == "result":
            menus.choose(h, "Menu")
        dismiss_notices(h)
    h.close()


def copy_file_with(image):
    data = zlib.crc32(image).to_bytes(4, "little") + len(image).to_bytes(2, "little") + image
    size = BLOCK - HEADER
    parts = [
        MARK + bytes([i + 1, 1]) + data[i * size : (i + 1) * size] for i in range(SECTOR_BLOCKS)
    ]
    return b"".join(part.ljust(BLOCK, b"\0") for part in parts + [MARK] * (BLOCKS - SECTOR_BLOCKS))


IMAGE = SAMPLE.rstrip(b"\xff")


@examples(60)
@given(spoilt(copy_file_with(IMAGE)[: 9 * BLOCK], [MARK + b"\1", MARK + b"\x08"]))
def test_a_spoilt_second_copy_is_used_whole_or_not_at_all(start):
    data = (start + copy_file_with(b"")[9 * BLOCK :])[: BLOCKS * BLOCK]
    flash = Flash(sectors=Sectors(range(16, 16 + BLOCKS), data))
    with Handheld(nvm=flash) as h:
        if h.screen == "notice":
            assert "save-copy.bin is missing or damaged" in h.console.saves.notice
        else:
            assert h.screen == "home" and flash.data.rstrip(b"\xff") in (IMAGE, b"")
    assert flash.sectors.others() == Sectors(flash.sectors.blocks).others()


_VALUES = ["GP2", "GP16", "GP17", "GP18", "GP29", "none", "LED", "200", "90", "0x3D", "row2col"]
_LINES = st.builds(
    lambda key, words: f"POCKETWELL_{key} = {', '.join(words)}\n".encode(),
    st.sampled_from(ALL_KEYS),
    st.lists(st.sampled_from(_VALUES), min_size=1, max_size=2)
    | st.permutations([f"GP{n}" for n in range(8)])
    | st.permutations([str(n) for n in range(1, 9)]),
)
_SETTINGS = st.lists(_LINES, max_size=5).map(b"".join)


@examples(80)
@given(st.sampled_from(list(DEVICES)), _SETTINGS | resaved(_SETTINGS.flatmap(spoilt)))
def test_any_settings_start_the_console_or_are_named(device, settings):
    try:
        with Handheld(device=device, settings=settings) as h:
            assert h.screen in ("home", "notice")
            assert (h.screen == "notice") == ("settings.toml:" in h.serial)
    except UserError as error:
        assert "POCKETWELL_" in str(error) and "no display" in str(error)


@examples(40)
@example(b"")
@given(resaved(spoilt(b"pico-lcd-1.3\n")))
def test_any_device_file_starts_a_device_or_is_named(data):
    try:
        with Handheld(device="pico-lcd-1.3", files={DEVICE_FILE: data}) as h:
            assert h.screen == "home"
            assert h.console.panel.size == 240, "the reference would drive the hat's keys"
    except UserError as error:
        assert "names no device" in str(error)


@examples(30)
@given(resaved(spoilt(b"2026-03-01\n")))
def test_any_flash_date_gives_a_daily(data):
    with Handheld(files={"/pocketwell-date.txt": data}) as h:
        menus.start(h, "Squares", "Daily")


@examples(30)
@given(st.sampled_from([game.name for game in GAMES]) | st.text(), spoilt(b"2026-09-07"))
def test_any_link_opens_its_daily_or_is_named(game, date):
    with Handheld() as h:
        date = "".join(date.decode(errors="replace").split())
        fault = links.follow(h.console, f"game={game}&date={date}", lambda: None)
        h.wait(50)
        assert h.screen == ("home" if fault else "date" if re.match(r"[^&#?]", date) else "ready")


@st.composite
def guide_pages(draw, game):
    """One of a guide's own pages, with a few words changed."""
    pages = path_of(game.title).read_bytes().split(b"\n@")[1:]
    lines = [line.split() for line in draw(st.sampled_from(pages)).splitlines()[1:]]
    lines = [words for words in lines if words]
    vocabulary = sorted({word for page in pages for word in page.split()[:12]})
    odd = [b"", b"-1", b"0", b"127", b"99999999999", b"|", b",", b"1" * 30, b"a " * 30, b"\xc3\xa9"]
    for _ in range(draw(st.integers(1, 3))):
        words = draw(st.sampled_from(lines))
        at = draw(st.integers(0, len(words) - 1))
        words[at] = draw(st.sampled_from(odd) | st.sampled_from(vocabulary) | spoilt(words[at]))
    return b"#\n@ One\n" + b"\n".join(map(b" ".join, lines)) + b"\n"


@pytest.mark.parametrize(
    "game", [game for game in GAMES if game.references], ids=lambda game: game.name
)
@examples(60)
@given(data=st.data())
def test_any_guide_is_shown_or_named(game, data):
    path = "/" + path_of(game.title).relative_to(layout.FIRMWARE).as_posix()
    content = data.draw(guide_pages(game) | spoilt(b"#\n@ One\n> Text\n@\n@ Two\n> More\n"))
    device = data.draw(st.sampled_from(["pico-oled", "pico-lcd-1.3"]))
    with Handheld(device=device, files={path: content}, frame_ms=10) as h:
        menus.choose(h, game.title, game.references[0][0])
        if h.screen != "notice":
            h.tap("drop")
            skip(h, 8000, 400)
        assert h.screen in ("guide", "notice")


@examples(100)
@given(spoilt(puzzle_files.PATH.read_bytes()))
def test_a_spoilt_puzzle_file_is_refused(tmp_path_factory, data):
    path = tmp_path_factory.getbasetemp() / "puzzles.bin"
    path.write_bytes(data)
    with suppress(puzzle_file.PuzzleFileError):
        puzzle_file.PuzzleFile(str(path))
        assert data == puzzle_files.PATH.read_bytes()
