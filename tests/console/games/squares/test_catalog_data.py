"""The catalog's reader, against plain lists of the same entries."""

import random
import tracemalloc
from bisect import bisect_left

import pytest
from pocketwell.content.catalog.files import FOLDER

from console.games.squares.catalog.reader import (
    ALL,
    BY_VALUE,
    GOLD,
    SILVER,
    SIZES,
    Catalog,
    CatalogError,
)


@pytest.fixture(scope="module", params=SIZES)
def catalog(request):
    with Catalog(request.param, str(FOLDER)) as catalog:
        yield catalog


@pytest.fixture(scope="module")
def mixes(catalog):
    return [catalog.entry(index).counts for index in range(catalog.count())]


def some(indexes):
    return [*random.Random(1).sample(indexes, min(len(indexes), 300)), indexes[0], indexes[-1]]


def test_mixes_rise_and_have_the_right_number_of_pieces(catalog, mixes):
    assert mixes == sorted(set(mixes))
    assert {sum(mix) for mix in mixes} == {catalog.size**2 // 4}


def test_find_gives_each_mix_its_index(catalog, mixes):
    assert [catalog.find(mix) for mix in mixes] == list(range(len(mixes)))


def test_find_gives_the_next_feasible_mix(catalog, mixes):
    choose = random.Random(2).choice
    dialled = [bytes(choose([0, 0, 1, 1, 2, 3, 5, 17]) for _ in range(6)) for _ in range(500)]
    for counts in [bytes(6), bytes([17] * 6), *dialled]:
        if 17 in counts:  # Dialling past the top carries, and leaves zeros behind it.
            counts = counts[: counts.index(17) + 1].ljust(6, b"\0")
        assert catalog.find(counts + b"\0") == bisect_left(mixes, counts)


def test_dialling_from_i_to_t_reaches_a_mix_from_anywhere(catalog, mixes):
    index = 0
    for target in some(mixes):
        for kind in range(6):
            while (count := mixes[index][kind]) != target[kind]:
                way = 1 if count < target[kind] else -1
                index = catalog.dial(index, kind, way)
                assert 0 < way * (mixes[index][kind] - count) <= way * (target[kind] - count)
        assert mixes[index] == target


def test_a_dial_stops_at_its_ends(catalog, mixes):
    last = len(mixes) - 1
    assert [catalog.dial(0, kind, -1) for kind in range(7)] == [0] * 7
    assert [catalog.dial(last, kind, 1) for kind in range(7)] == [last] * 7
    for index in some(range(len(mixes))):
        assert catalog.dial(index, 6, 1) == catalog.dial(index, 6, -1) == index
        for way in (-1, 1):
            assert mixes[catalog.dial(index, 4, way)][:4] == mixes[index][:4]


@pytest.mark.parametrize("metal", [ALL, GOLD, SILVER])
def test_filters_and_pages(catalog, mixes, metal):
    metals = [GOLD if mix.count(0) == 6 else SILVER for mix in mixes]
    shown = [index for index in range(len(mixes)) if metal in (ALL, metals[index])]
    assert [catalog.index_at(at, metal) for at in range(catalog.count(metal))] == shown
    for index in range(len(mixes)):
        assert catalog.position_of(index, metal) == min(bisect_left(shown, index), len(shown) - 1)
    for at in [*some(range(len(shown))), len(shown)]:
        page = [entry.counts for entry in catalog.page(at, 8, metal)]
        assert page == [mixes[index] for index in shown[at : at + 8]]


def test_the_listing_by_value_has_every_mix_with_the_best_first(catalog):
    values = [catalog.entry(index).appraise().value for index in range(catalog.count())]
    ranked = sorted(range(len(values)), key=lambda index: -values[index])
    assert [catalog.index_at(at, BY_VALUE) for at in range(catalog.count(BY_VALUE))] == ranked
    for at in some(range(len(ranked))):
        assert catalog.position_of(ranked[at], BY_VALUE) == at


def test_there_is_nothing_outside_the_catalog(catalog):
    for index in (-1, catalog.count()):
        with pytest.raises(IndexError):
            catalog.entry(index)
        with pytest.raises(IndexError):
            catalog.index_at(index, SILVER)


def test_the_heap_does_not_grow_with_reading(catalog):
    tracemalloc.start()
    try:
        for index in range(0, catalog.count(), 101):
            catalog.find(catalog.entry(index).counts)
        assert tracemalloc.get_traced_memory()[1] < 8000
    finally:
        tracemalloc.stop()


def test_a_missing_file_is_named():
    with pytest.raises(CatalogError, match=r"^/lib/console/games/squares/data/6x6\.bin is missing"):
        Catalog(6)


def test_any_damage_is_noticed(tmp_path):
    good = (FOLDER / "4x4.bin").read_bytes()
    flipped = [good[:at] + bytes([good[at] ^ 0x81]) + good[at + 1 :] for at in range(len(good))]
    cut = [good[:length] for length in range(len(good))]
    for content in [*flipped, *cut, good + b"\n", (FOLDER / "6x6.bin").read_bytes()]:
        (tmp_path / "4x4.bin").write_bytes(content)
        with (
            pytest.raises(CatalogError, match=r"4x4\.bin is damaged"),
            Catalog(4, str(tmp_path)) as catalog,
        ):
            catalog.page(0, 24, BY_VALUE)
