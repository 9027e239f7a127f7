"""The figures and still pictures in the guide of Squares, against the engine."""

import re

import pytest

from console.games.squares.guide import pieces_of
from engine.squares import QUICK_PIECES
from engine.squares.deal import BAG, DAILY_PIECES
from engine.squares.game import PACES, ROW_POINTS, ROWS_A_LEVEL
from engine.squares.pieces import KIND, LETTERS, POSES
from engine.squares.value import PRICES, Square, mix_name
from support.navigation.catalog import cells_of
from support.navigation.guides import read_pages

TEXT = " ".join(page.text for page in read_pages("Squares"))


def labels(page):
    return [" ".join(words[2:]) for words in page.arguments("label")]


def drawings(page):
    """The style and the rows of each picture, the large ones first."""
    large = [(words[3], words[4:]) for words in page.arguments("large")]
    return large + [(words[2], words[3:]) for words in page.arguments("picture")]


def appraised(style, rows):
    square = Square()
    square.begin(len(rows))
    for piece in pieces_of(rows):
        square.add(*piece)
    square.appraise()
    assert 4 * sum(square.counts) == len(rows) ** 2
    assert style == ("gold" if square.gold else "silver")
    return square


def squares(page):
    return [appraised(*drawing) for drawing in drawings(page)]


def test_the_numbers_in_the_text():
    for size in (4, 6):
        base, gold, kind = PRICES[size]
        assert f"A {size}x{size} has a base of {base:,}. Being gold adds {gold:,} more." in TEXT
        assert f"In a {size}x{size}, each kind of piece after the first adds {kind}." in TEXT
    for phrase in (
        f"same {DAILY_PIECES:,} pieces",
        f"every {ROWS_A_LEVEL} rows, to level {len(PACES)}",
        f"of {BAG} ",
    ):
        assert phrase in TEXT


def test_the_kinds_and_the_rows():
    page = read_pages("Squares", "Pieces")[0]
    kinds = [LETTERS[KIND[pieces_of(rows)[0][0]]] for _, rows in drawings(page)]
    assert kinds == labels(page) == list(LETTERS)
    assert labels(read_pages("Squares", "Rows")[1])[4:] == [str(each) for each in ROW_POINTS[1:]]


def test_the_modes():
    _, levels, _, lengths, bag = read_pages("Squares", "Modes")
    assert labels(levels) == [f"{PACES[0]:,} ms a row", f"{PACES[-1]} ms"]
    assert [int(bar[3]) for bar in levels.arguments("bar")] == [p * 56 // PACES[0] for p in PACES]
    rows = [words[1] for words in lengths.arguments("row")]
    assert rows[1:3] == [f"Quick|{QUICK_PIECES}", f"Daily|{DAILY_PIECES:,}"]
    assert labels(bag) == [f"x{BAG // 7}"] * 7


def test_the_values():
    *sums, eights = read_pages("Squares", "Values")
    for page in sums:
        (square,) = squares(page)
        metal = f"Gold {square.gold:,}" if square.gold else f"Kinds {square.variety:,}"
        parts = f"Base {square.start:,}", metal, f"Shape {square.shape:,}"
        assert labels(page) == [*parts, f"Value {square.value:,}"]
    assert labels(eights) == [f"{square.value:,}" for square in squares(eights)]


@pytest.mark.parametrize(
    "page", read_pages("Squares", "Clean splits")[:-1], ids=lambda p: p.heading
)
def test_a_split_shows_the_mix_the_pieces_that_count_and_the_bonus(page):
    whole, *parts = drawings(page)
    square = appraised(*whole)
    notes = " ".join(" ".join(page.arguments("notes")[0]).replace("|", " ").split())
    mix, kind, count, bonus = re.fullmatch(r"(\S+) (\D+) (\d) Bonus \+(.*)", notes).groups()
    assert (mix, bonus) == (mix_name(square.counts), f"{square.shape:,}")
    poses = sorted(piece[0] for _, rows in parts for piece in pieces_of(rows))
    assert poses == sorted(piece[0] for piece in pieces_of(whole[1]))
    largest = square._largest_part((1 << len(poses)) - 1)
    if kind == "Largest":
        assert int(count) == largest < len(poses)
    else:
        spans = [list(zip(*cells_of(piece), strict=True)) for piece in pieces_of(whole[1])]
        cuts = [
            sum(min(span[axis]) < gap <= max(span[axis]) for span in spans)
            for axis in (0, 1)
            for gap in range(1, square.size)
        ]
        assert int(count) == min(cuts) == len(pieces_of(dict(parts)["falling"]))


def test_one_mix_earns_the_bonus_in_one_arrangement_and_not_in_another():
    page = read_pages("Squares", "Clean splits")[-1]
    assert labels(page) == [f"+{square.shape:,}" for square in squares(page)] == ["+1,000", "+0"]
    assert [mix_name(square.counts) for square in squares(page)] == ["L4", "L4"]


def test_the_words():
    mixes, metals, arrangements, _, bonuses = read_pages("Squares", "Words")
    for page in (mixes, arrangements):
        assert labels(page) == [mix_name(square.counts) for square in squares(page)]
    assert labels(metals) == ["gold" if square.gold else "silver" for square in squares(metals)]
    assert labels(bonuses) == ["bonus" if each.shape else "no bonus" for each in squares(bonuses)]


def test_every_piece_has_four_positions_round_it_wherever_it_lies():
    def positions(cells):
        near = {(x + dx, y + dy) for x, y in cells for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))}
        return len({(x, y) if 0 <= x < 10 and y >= 0 else "wall" for x, y in near - cells})

    places = [(pose, x, y) for pose in range(1, POSES + 1) for x in range(-1, 10) for y in (-1, 0)]
    inside = [c for c in map(cells_of, places) if all(0 <= x < 10 and y >= 0 for x, y in c)]
    assert min(map(positions, inside)) >= 4
    page = read_pages("Squares", "Spin Moves")[1]
    shown = positions(cells_of((pieces_of(drawings(page)[0][1])[0][0], 3, 3)))
    assert (labels(page), len(page.arguments("bar"))) == ([f"{shown} spaces"], shown)


def test_no_drawing_comes_within_three_pixels_of_the_words_to_its_right():
    crowded = set()
    for page in read_pages("Squares"):
        texts = [(int(x), int(y)) for x, y, *_ in page.arguments("label")]
        for words in page.arguments("notes"):
            lines = " ".join(words).count("|") + 1
            texts += [(66, 66 - 12 * line) for line in range(lines)]
        boxes = [tuple(map(int, words)) for words in page.arguments("bar")]
        for x, y, cell, _, *rows in page.arguments("large"):
            boxes.append((int(x), int(y), int(cell) * len(rows[0]), int(cell) * len(rows)))
        for left, top, width, height in boxes:
            for x, y in texts:
                if left < x < left + width + 4 and top < y + 10 and y < top + height:
                    crowded.add(page.heading)
    assert crowded == set()
