"""Shape alone tells the games' tiles apart, and their files leave room on the smallest drive."""

from itertools import combinations

import numpy as np
import pytest
from pocketwell.content.art import fusegrain, squares
from pocketwell.content.art.files import ROOT, STYLES

from console.games.fusegrain import pictures as grains
from console.games.squares import pictures as blocks
from engine.squares.well import GOLD, LOOSE, SILVER


def shape(picture):
    """Which pixels are dark, and where there is an edge. Neither depends on the hue."""
    grey = np.asarray(picture.convert("L"), int)
    edges = [abs(np.diff(grey, axis=axis)) > 30 for axis in (0, 1)]
    return np.concatenate([mask.ravel() for mask in (grey < 50, *edges)])


def assert_distinct(sheet, numbers, pixels):
    for one, other in combinations(numbers, 2):
        assert (shape(sheet[one]) != shape(sheet[other])).sum() >= pixels, (one, other)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("draw", [fusegrain.tiles, fusegrain.small_tiles])
def test_the_families_and_the_blocking_tile_differ_in_shape(draw, style):
    sheet = draw(style) or fusegrain.tiles(style)
    assert_distinct(sheet, [1, 2, 3, grains.BLOCKER_TILE], 6)
    for family in (1, 2, 3):
        assert_distinct(sheet, [grains.PIVOT + family, grains.SATELLITE + family], 6)


@pytest.mark.parametrize("style", STYLES)
def test_each_use_of_a_block_differs_in_shape(style):
    sheet = squares.tiles(style)
    for block in range(4, 80):
        uses = [0, SILVER, GOLD, blocks.FALLING, blocks.LANDING, blocks.OUTLINE]
        assert_distinct(sheet, [LOOSE, *(use + block for use in uses)], 4)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("game", [fusegrain, squares])
def test_a_cover_ends_above_the_menu(game, style):
    cover = game.cover(style)
    assert cover.height <= 56 * cover.width // 128


@pytest.mark.parametrize("style", STYLES)
def test_the_digits_of_a_caption_in_squares_do_not_touch(style):
    sheet = squares.tiles(style)
    for digit in b"0123456789":
        ink = np.asarray(sheet[blocks.FIRST_EFFECT + digit].convert("L")) > 60
        assert ink.any() and not (ink[:, 0].any() and ink[:, -1].any()), chr(digit)


def test_the_games_large_art_is_under_100_kb():
    assert (
        0 < sum(file.stat().st_size for file in ROOT.glob("games/*/data/*.colour240.bin")) < 102_400
    )
