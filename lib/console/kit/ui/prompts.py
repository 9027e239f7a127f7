"""Prompts, in which a button is a key cap that shows what is printed on it.

In a prompt's text a key's name in brackets stands for its cap, as in "[drop] Open".
"""

from __future__ import annotations

from ...core.keys import KEY_NAMES
from ...core.page import LAST_LINE, LETTER_WIDTH, LINE_HEIGHT, MARGIN, SIZE
from ...core.theme import ACCENT, BACKGROUND, DIM, LINE, ON_ACCENT, TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.console import Console

#: The body font's triangles, which point the ways of the first four keys.
ARROWS = "\1\2\3\4"
_ARROW_LABELS = ("<", ">", "^", "v")
_CAP_PADDING = 4  # What a cap adds to the width of its letters.
_SPACE_AFTER_CAP = 2


def cap_width(console: Console, key: int) -> int:
    return LETTER_WIDTH * len(console.buttons.labels[key]) + _CAP_PADDING


def draw_cap(
    console: Console, key: int, x: int, y: int, face: int = TEXT, behind: int = BACKGROUND
) -> None:
    """Draw a key's cap on the line of text at y."""
    page, panel = console.page, console.panel
    label = console.buttons.labels[key]
    label = ARROWS[_ARROW_LABELS.index(label)] if label in _ARROW_LABELS else label.upper()
    x, y, corner = page.scale(x), page.scale(y), panel.line_height // 11
    padding = 1 + corner
    width = len(label) * panel.letter_width + 2 * padding - 1
    height = panel.line_height - 2
    panel.box(x, y + corner, width, height - 2 * corner, face)
    panel.box(x + corner, y, width - 2 * corner, height, face)
    panel.text(label, x + padding, y, ACCENT if face == ON_ACCENT else ON_ACCENT, face)
    panel.box(x, y + height, width, 2, behind)  # A letter's cell is taller than the cap.
    if panel.has_colour and behind == BACKGROUND:
        panel.box(x + corner, y + height, width - 2 * corner, corner, LINE)


def _parts(console: Console, prompt: str) -> list[tuple[int, int | str]]:
    """Each key and each piece of text in a prompt with its x, and last its width with no text."""
    pieces = prompt.split("[")
    parts: list[tuple[int, int | str]] = [(0, pieces[0])]
    x = LETTER_WIDTH * len(pieces[0])
    for piece in pieces[1:]:
        name, _, text = piece.partition("]")
        if name not in KEY_NAMES:
            raise ValueError("unknown button " + name)
        key = KEY_NAMES.index(name)
        parts.append((x, key))
        x += cap_width(console, key)
        if text[:1] == " ":
            x += _SPACE_AFTER_CAP
            text = text[1:]
        parts.append((x, text))
        x += LETTER_WIDTH * len(text)
    return parts + [(x, "")]


def prompt_width(console: Console, prompt: str) -> int:
    return _parts(console, prompt)[-1][0] if "[" in prompt else LETTER_WIDTH * len(prompt)


def draw_prompt(console: Console, prompt: str, y: int, x: int = -1, colour: int = DIM) -> None:
    """Draw a line of text and caps from x or, without one, in the middle."""
    parts = _parts(console, prompt)
    if x < 0:
        x = (SIZE + 2 - parts[-1][0]) // 4 * 2
    for offset, part in parts:
        if isinstance(part, int):
            draw_cap(console, part, x + offset, y, colour)
        elif part:
            console.page.text(part, x + offset, y, colour)


def draw_footer(console: Console, *prompts: str) -> None:
    """Draw prompts at the foot of the page, two to a line. One that is left over is centred.

    Two prompts have room for 15 letters between them, counting those on their caps.
    """
    y = LAST_LINE - (len(prompts) - 1) // 2 * LINE_HEIGHT
    for i in range(0, len(prompts), 2):
        if i + 1 < len(prompts):
            last = prompts[i + 1]
            draw_prompt(console, prompts[i], y, MARGIN)
            draw_prompt(console, last, y, SIZE - MARGIN - prompt_width(console, last))
        else:
            draw_prompt(console, prompts[i], y)
        y += LINE_HEIGHT
