"""`pocketwell catalog`, as it is typed."""

import csv

import pytest
from click.testing import CliRunner
from pocketwell.cli import cli
from pocketwell.content.catalog import build, files


def catalog(*arguments, charset="utf-8"):
    runner = CliRunner(charset, env={"COLUMNS": "80", "FORCE_COLOR": None, "TTY_COMPATIBLE": "0"})
    return runner.invoke(cli, ["catalog", *arguments], catch_exceptions=False)


def words(result):
    assert result.exit_code == 0, result.output
    return " ".join(result.stdout.split())


def refusal(result):
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    return result.stderr


@pytest.mark.parametrize(
    ("size", "mixes", "row"),
    [(4, 24, "O4,1,2500"), (6, 1467, "L5-T4,24,5500"), (8, 30434, "T16,84,20000")],
)
def test_csv(size, mixes, row):
    lines = catalog("list", "--size", str(size), "--csv").stdout.splitlines()
    assert lines[0] == "mix,arrangements,value"
    assert len({line["mix"] for line in csv.DictReader(lines)}) == len(lines) - 1 == mixes
    assert row in lines


def test_table():
    text = words(catalog("list", "--size", "4"))
    assert text.startswith("Mix Metal Arrangements Value I1-J1-L1-O1 silver 8 1,750")
    assert "T4 gold 2 3,500 24 mixes, 117 arrangements." in text


def test_a_size_that_does_not_exist_is_refused():
    result = catalog("list", "--size", "5")
    assert result.exit_code == 2
    assert "'4', '6', '8'" in result.stderr


def test_show_draws_the_pieces_in_drop_order():
    lines = catalog("show", "t4").stdout.splitlines()
    assert lines[0] == "T4  gold 4x4, 2 arrangements"
    assert [line[:21] for line in lines[2:11]] == [
        "┌──────────────┬────┐",
        "│      4       │    │",
        "├────┐    ┌────┘    │",
        "│    │    │      3  │",
        "│    └────┼────┐    │",
        "│ 2       │    │    │",
        "│    ┌────┘    └────┤",
        "│    │      1       │",
        "└────┴──────────────┘",
    ]
    assert lines[-1] == "Drop order: 1 T, 2 T, 3 T, 4 T"


@pytest.mark.parametrize(
    ("mix", "parts"),
    [
        ("O4", ["Base 1,000", "Gold +1,500", "Shape +0", "Value 2,500", "Per row 625"]),
        ("L5-T4", ["Variety +500 2 kinds", "Shape +2,500", "Per row 916 +1 on the top 4 rows"]),
        ("O9", ["Value 6,000", "Drop 5 also makes a 4x4, worth 2,500 more."]),
        ("J16", ["gold 8x8, 250 arrangements", "Value 20,000", "does not promise"]),
        ("T8-Z8", ["silver 8x8", "Value 10,000", "tilings"]),
    ],
)
def test_show_gives_the_parts_of_the_value(mix, parts):
    text = words(catalog("show", mix))
    assert [part for part in parts if part not in text] == []


def test_show_keeps_to_ascii_where_the_terminal_does():
    result = catalog("show", "t4", charset="latin-1")
    assert "+--------------+----+" in words(result)
    assert result.stdout.isascii()


@pytest.mark.parametrize(
    "typed",
    [
        ["T4-L5"],
        ["l5", "t4"],
        ["l5 t4"],
        ["l5t4"],
        ["\ufeff t 4, L05\r\n"],
        ["L5\u2013T4"],
        ["t2 l5 t2 i0"],
        ["LLLLLTTTT"],
    ],
)
def test_spellings(typed):
    assert words(catalog("show", *typed)) == words(catalog("show", "L5-T4"))


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("t3 i1", "I1-T3 is impossible: only a T covers a chessboard's colours unevenly"),
        ("s4", "S4 is impossible: no arrangement of these pieces fills the 4x4"),
        ("z16", "Z16 is impossible"),
        ("i9", "I9 is impossible: no arrangement of these pieces fills the 6x6; try I8-O1"),
        ("t5", "a square of 5 pieces is impossible"),
        ("t0", "a square of 0 pieces is impossible"),
        ("t999", "a square of 999 pieces is impossible"),
        ("x4", "there is no piece X"),
        ("", "is not a mix"),
        ("4t", "is not a mix"),
        ("t-4", "is not a mix"),
        ("t4\n!", "is not a mix"),
        ("t" + "9" * 5000, "at most 80 characters"),
    ],
    ids=lambda text: text[:12],
)
def test_a_mix_without_an_entry_is_told_why(typed, message):
    assert message in refusal(catalog("show", typed))


def test_build_replaces_a_missing_or_damaged_file(tmp_path, monkeypatch):
    good = (files.FOLDER / "4x4.bin").read_bytes()
    monkeypatch.setattr(files, "FOLDER", tmp_path)
    monkeypatch.setattr(build, "SIZES", (4,))
    assert "4x4.bin is missing" in refusal(catalog("show", "t4"))
    (tmp_path / "4x4.bin").write_bytes(good[:-1])
    assert "damaged; run `pocketwell catalog build`" in refusal(catalog("list", "--size", "4"))

    result = catalog("build")
    assert "4x4: 24 mixes, 117 arrangements" in words(result)
    assert "100%" in result.stderr
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"4x4.bin": good}


def test_build_says_when_it_cannot_write(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "FOLDER", tmp_path / "absent")
    result = catalog("build")
    assert result.exit_code == 1
    assert "4x4.bin cannot be written" in result.stderr
