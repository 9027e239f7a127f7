"""Each game's tune. Its last bar leads back to its first. notation.py explains the notes."""

from console.core import sounds

from .notation import tune

# A quick march in G major. The call climbs a chord and is answered a step higher. The middle
# moves in longer notes, darkens for a bar, and runs down into the call again.
_CALL = """
    G5 B5 D6 G6:2 D6 E6 D6 | B5:2 - G5 B5 E6:2 - | C6 E6 G6 A6:2 G6 E6 C6 | D6:2 - A5 D6 F#6:2 - |
    G5 B5 D6 G6:2 D6 E6 D6 |
"""
_FUSEGRAIN = f"""
    {_CALL} B5:2 - G5 B5 E6 F#6 G6 | A6 E6 C6 E6 F#6 D6 A5 F#6 | G6:2 D6 B5 G5:2 -:2 |

    E6:3 D6 C6:2 E6:2 | F#6:3 E6 D6:2 A6:2 | B6:3 A6 F#6:2 D6:2 | G6 F#6 G6 E6:3 - B5 |
    C6:3 E6 A6:2 G6:2 | G6:3 Eb6 C6:2 Eb6:2 | D6 G6 B6 G6 A6 G6 E6 C#6 | D6:2 - D6 C6 B5 A5 F#5 |

    {_CALL} B5:2 - G#5 B5 E6 G#6 B6 | C7 A6 E6 C6 B6 A6 F#6 D6 | G6:3 - D6 C6 B5 A5 |
"""

# A lilting six-eight in D minor, whose two-bar figure is built on D, C and B flat in turn. The
# middle opens into F major and has the highest note.
_FIGURE = "D6:2 A5 D6 E6 F6 | A6:3 F6:2 D6 | E6:2 G5 C6 D6 E6 | G6:3 E6:2 C6 |"
_CADENCE = "D6 F6 Bb6 A6 G6 F6 | G6:2 D6 Bb5 D6 G6 | F6:2 E6 C#6:2 E6 |"
_SQUARES = f"""
    {_FIGURE} D6:2 F5 Bb5 C6 D6 | F6:2 E6 C6:2 A5 | Bb5 D6 G6 F6 E6 D6 | E6:3 A5:2 - |
    {_FIGURE} {_CADENCE} D6:5 - |

    A6:2 A6 A6 G6 A6 | C7:3 G6:2 - | F6:2 F6 F6 E6 F6 | A6:3 E6:2 - |
    D6 F6 Bb6 D7:2 Bb6 | C7:2 A6 F6:2 A6 | B6 G6 D6 B5 D6 G6 | A6:3 G6 F6 E6 |

    {_FIGURE} {_CADENCE} D6:3 - A5 C#6 |
"""

TUNES = {
    sounds.FUSEGRAIN_TUNE: tune(_FUSEGRAIN, eighth_ms=220, eighths_a_bar=8),
    sounds.SQUARES_TUNE: tune(_SQUARES, eighth_ms=230, eighths_a_bar=6),
}
