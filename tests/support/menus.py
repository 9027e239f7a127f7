"""Finds the way through the console by the names of its menu lines."""

from .pictures import pixels
from .pictures.reading import read_lines, read_text


def lines(h):
    """The lines of text on the panel, from the top."""
    return read_text(h.image(), labels=h.screen in ("notice", "crash"))


def text(h):
    return " ".join(lines(h))


def selected(h):
    """The line under the cursor, as the panel shows it. The home menu has pictures for lines."""
    screen = h.console.screen
    if h.screen == "home":
        return labels(h)[screen.cursor]
    return next(line.text for line in read_lines(h.image()) if line.inverted)


def labels(h):
    """The lines of the menu in front, those that have scrolled out of sight included."""
    return [item.label for item in h.console.screen.items]


def point_at(h, label):
    """Move the cursor to a line, by the shorter way round."""
    names = labels(h)
    assert label in names, f"{h.screen} has no line {label!r}, only {names}"
    down = (names.index(label) - h.console.screen.cursor) % len(names)
    up = len(names) - down
    h.tap(*(["down"] * down if down <= up else ["up"] * up))


def choose(h, *path):
    """Choose a line on each of several menus in turn."""
    for label in path:
        if h.screen == "result":
            h.wait(600)  # Its menu waits for a pause in the presses.
        point_at(h, label)
        h.tap("drop")


def start(h, game, mode):
    """From the home menu, start a mode afresh, on the offered date if it has one."""
    choose(h, game)
    if mode not in labels(h):
        choose(h, "Versus")
    choose(h, mode)
    if h.screen == "date":
        h.tap("drop")
    if h.screen == "question":
        choose(h, "Start afresh")
    assert h.screen == "play"


def bank(h):
    """From play or the pause menu, stop the run and wait until the result has counted up."""
    if h.screen == "play":
        h.tap("pause")
    choose(h, "Stop & Bank", "Stop & Bank")
    h.wait(1000)


def large(h):
    """The line of large digits on a text screen."""
    picture = pixels.dots(h)
    glyphs = pixels.sheet("data/large", pixels.style(h))
    signs = {glyph.tobytes(): chr(code) for code, glyph in glyphs.items() if code}
    height, width = glyphs[0].shape
    found = [""]
    for y in range(len(picture) // 3):
        for count in range(1, 11):
            for medal in (0, 28 * len(picture) // 128):  # A medal moves a result's score aside.
                left = (medal + picture.shape[1] - count * width) // 2
                cells = [
                    picture[y : y + height, left + i * width :][:, :width] for i in range(count)
                ]
                found.append("".join(signs.get(cell.tobytes(), "?") for cell in cells).strip())
    return max((text for text in found if "?" not in text), key=len)
