"""The proofreader that the tests of other screens rely on."""

import pytest

from support.handheld import Handheld
from support.pictures.legibility import Proofreader


@pytest.mark.parametrize(
    ("draw", "fault"),
    [
        (lambda page: page.text("Sound", 40, 40), None),
        (lambda page: (page.text("Old", 4, 4), page.clear(), page.text("New", 4, 4)), None),
        (lambda page: page.text("Wide", 104, 40), "'Wide' touches the edge"),
        (lambda page: page.text("gy", 8, 116), "'gy' touches the edge"),
        (lambda page: page.text("é", 4, 4), "'é' has no glyph for 'é'"),
        (lambda page: page.figure("Pieces", "1" * 15, 4), f"'{'1' * 15}' runs into 'Pieces'"),
        (lambda page: (page.text("Rule", 4, 4), page.box(0, 9, 9, 1)), "'Rule' is drawn over"),
    ],
)
def test_the_proofreader_sees_each_kind_of_fault(draw, fault):
    page = Handheld().console.screen.page
    reader = Proofreader(page.panel)
    draw(page)
    assert reader.faults() == {fault} - {None}
