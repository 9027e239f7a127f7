"""The sound effects, each in all of its sizes. notation.py explains how they are written.

A piezo is loudest from 1 to 4 kHz, about C6 to B7, so rewards lie there and thuds lie lower. A
greater moment has more notes, higher ones, and a longer ring.
"""

from console.core import sounds

_MAJOR = [f"{letter}{octave}" for octave in (5, 6, 7, 8) for letter in "CDEFGAB"]
_MINOR = ["A4", "B4", *_MAJOR]


def _chain(number: int) -> str:
    """A broken chord that starts a step up the scale with each pass, and gains notes up to six."""
    chord = [_MAJOR[number + step] for step in (1, 3, 5, 8, 5, 8)]
    count = min(len(chord), 1 + (number + 1) // 2)
    run = " ".join(f"{name}:30" for name in chord[: count - 1])
    return f"{run} {chord[count - 1]}:{64 + 8 * number}~"


def _opponent_chain(number: int) -> str:
    """Lower and softer than the player's own, and in a minor key."""
    return f"@{30 + 5 * number} {_MINOR[number + 1]}:40 {_MINOR[number - 1]}:{56 + 8 * number}~"


_CRUMBLE = "D7:24 G6:24 B6:24 E6:24 G#6:24 C#6:24 F6:24 A#5:24"
_GLINT = "E7:20 B7:20 E7:20"

#: By each effect's number, its sizes from 1 up.
EFFECTS = {
    sounds.JINGLE: ["@70 D6:70 G6:70 -:20 E6:70 A6:70 -:20 F#6:70 A6:70 D7:320~"],
    sounds.MOVE: ["@35 A6:8"],
    sounds.TURN: ["@45 E6:8 B6:12"],
    sounds.CURSOR: ["@40 E6:14"],
    sounds.CHANGE: ["A6:20 D7:64~"],
    sounds.TALLY: ["@40 C7:10"],
    sounds.HOLD: ["@60 B6:16 E6:16 G#6:24"],
    sounds.LOCK: ["@80 E5:12 A4:18"],
    sounds.DROP: ["E6>E5:24 A4:14 D4:20"],
    sounds.OPPONENT_CHAIN: [_opponent_chain(number) for number in range(1, 9)],
    sounds.BLOCKERS: [
        " -:16 ".join(f"{name}:28" for name in ["F5", "D5", "B4", "G#4", "F4", "D4"][-count:])
        for count in range(1, 7)
    ],
    sounds.CLOSE: ["@60 B6:20 E6:48~"],
    sounds.SELECT: ["@60 E6:20 B6:48~"],
    sounds.REFUSE: ["@70 Bb4:50 -:20 Bb4:80"],
    sounds.DANGER: ["F#6:70 C6:70 F#6:70 C6:70 F#6:70 C6:96~"],
    sounds.LEVEL: ["G6:50 A6:50 C7:50 -:30 A6:50 C7:50 F7:200~"],
    sounds.NEW_BEST: ["A6:60 -:16 A6:60 C#7:80 E7:80 -:20 C#7:60 E7:280~"],
    sounds.MEDAL: ["D6:80 A6:80 F#6:80 D7:80 A6:80 E7:80 F#7:480~"],
    sounds.COUNT: ["A5:120~"],
    sounds.GO: ["A6:240~"],
    sounds.ROWS: [
        "G5>G6:32 C7:96~",
        "G5>G6:32 C7:50 E7:120~",
        "G5>G6:32 C7:50 E7:50 G7:160~",
        "G5>G6:32 C7:50 G6:50 C7:50 E7:50 C7:50 E7:50 G7:320~",
    ],
    sounds.CHAIN: [_chain(number) for number in range(1, 13)],
    sounds.SPIN: [
        _CRUMBLE,
        f"{_CRUMBLE} F6:50 Bb6:120~",
        f"{_CRUMBLE} F6:50 Bb6:50 D7:160~",
        f"{_CRUMBLE} F6:50 Bb6:50 D7:50 F7:240~",
    ],
    sounds.VALUE_LOST: [f"{_CRUMBLE} -:30 C6:90 B5:90 Bb5:240~"],
    sounds.SILVER: [
        "A5:50 E6:50 A6:50 E7:240~",
        "A5:50 E6:50 A6:50 E6:50 A6:50 B6:50 E7:360~",
        "A5:70 E6:70 A6:140 -:20 B5:70 F#6:70 B6:140 -:20 E6:70 B6:70 E7:480~",
    ],
    sounds.GOLD: [
        f"E6:50 G#6:50 B6:50 {_GLINT} G#7:320~",
        f"E6:50 G#6:50 B6:50 F#6:50 A6:50 C#7:50 {_GLINT} G#7:480~",
        "E6:70 G#6:70 B6:140 -:20 G6:70 B6:70 D7:140 -:20 A6:70 C#7:70 E7:140 -:20 "
        f"{_GLINT} B7:20 {_GLINT} G#7:640~",
    ],
    sounds.SOLVED: ["G6:70 E6:70 G6:70 C7:140 -:20 D7:70 E7:320~"],
    sounds.BANK: ["C7:40 G6:40 E6:40 -:40 G6:70 C7:280~"],
    sounds.LOSE: ["E6:130 C6:130 A5:130 -:20 Bb5:130 G#5:130 A4:320~"],
    sounds.WIN: ["G6:80 C7:80 E7:160 -:20 D7:80 B6:80 D7:80 -:20 G7:400~"],
}
