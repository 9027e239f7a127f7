"""Opens a guide at a page, and reads its text file apart from the console's own reader."""

from itertools import groupby
from typing import NamedTuple

from pocketwell import layout

from ..handheld import Handheld
from ..menus import choose

TITLES = {"Fusegrain": "Visual Guide", "Squares": "Scoring Guide"}


class GuidePage(NamedTuple):
    lesson: str
    heading: str
    commands: list
    text: str

    def arguments(self, command):
        """The words after each use of a command."""
        return [line.split()[1:] for line in self.commands if line.split()[0] == command]


def guide(game, lesson=None, page=1, **options):
    h = Handheld(**options)
    h.clock.frame_ms = 25
    choose(h, game, TITLES[game], *([lesson] if lesson else []))
    h.tap(*["right"] * (page - 1))
    return h


def path_of(game):
    return layout.FIRMWARE / "lib/console/games" / game.lower() / "data/guide.txt"


def read_pages(game, only=None):
    """The pages of a guide, or of one of its lessons."""
    blocks, lesson = [], ""
    for block in path_of(game).read_text("ascii").split("\n@")[1:]:
        title, *lines = block.strip("\n").split("\n") if block[0] == " " else block.split("\n")
        lesson = title.strip() or lesson
        blocks.append((lesson, [line for line in lines if line]))
    pages = []
    for lesson, group in groupby(blocks, lambda block: block[0]):
        bodies = [lines for _, lines in group]
        for number, lines in enumerate(bodies, 1):
            commands = [line for line in lines if line[0] != ">"]
            text = " ".join(line[2:] for line in lines if line[0] == ">")
            pages.append(GuidePage(lesson, f"{lesson} {number}/{len(bodies)}", commands, text))
    return [page for page in pages if only in (None, page.lesson)]
