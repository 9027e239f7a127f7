"""The notation of effects and tunes: words with spaces between them.

    A5:40       a note and its length; C4 is middle C, and F#5 and Bb5 are a sharp and a flat
    -:40        a rest
    A5:200~     a note that dies away
    E6>E5:24    a slide from one note to another
    @60         the strength of the notes that follow, in per cent

An effect's lengths are in milliseconds. A tune's are in eighth notes, a length of 1 is left out,
and `|` ends a bar.
"""

import re
from typing import NamedTuple

_WORD = re.compile(r"(-|[A-G][#b]?\d)(?:>([A-G][#b]?\d))?(?::(\d+))?(~?)")
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_SLIDE_STEP_MS = 8
_DECAY = (1, 0.45, 0.2, 0.08)
# A tune is softer than the effects. Its notes are struck, held more softly, and parted by a gap.
_STRUCK, _HELD, _GAP_MS = 0.4, 0.18, 30


class Note(NamedTuple):
    """A steady tone, or with 0 hertz a rest. Its strength runs from 0 to 1."""

    hertz: int
    ms: int
    strength: float


def semitone(name: str) -> int:
    """A note's number in MIDI, where A4 is 69."""
    return 12 * (int(name[-1]) + 1) + _SEMITONES[name[0]] + ("#" in name) - ("b" in name)


def hertz(semitone: float) -> int:
    return round(440 * 2 ** ((semitone - 69) / 12))


def effect(text: str) -> list[Note]:
    notes: list[Note] = []
    strength = 1.0
    for word in text.split():
        if word.startswith("@"):
            strength = int(word[1:]) / 100
            continue
        name, target, ms, dies = _parts(word)
        if name == "-":
            notes.append(Note(0, ms, 0))
        elif target:
            steps, first = ms // _SLIDE_STEP_MS, semitone(name)
            rise = (semitone(target) - first) / (steps - 1)
            notes += [Note(hertz(first + n * rise), _SLIDE_STEP_MS, strength) for n in range(steps)]
        else:
            shares = _DECAY if dies else (1,)
            notes += [Note(hertz(semitone(name)), ms // len(shares), strength * s) for s in shares]
    return notes


def tune(text: str, eighth_ms: int, eighths_a_bar: int) -> list[Note]:
    notes: list[Note] = []
    for bar in text.strip().removesuffix("|").split("|"):
        words = [_parts(word) for word in bar.split()]
        if sum(word[2] for word in words) != eighths_a_bar:
            raise ValueError(f"the bar {bar.strip()!r} does not have {eighths_a_bar} eighth notes")
        for name, _, eighths, _ in words:
            if name == "-":
                notes.append(Note(0, eighths * eighth_ms, 0))
                continue
            pitch = hertz(semitone(name))
            notes.append(Note(pitch, eighth_ms - _GAP_MS, _STRUCK))
            if eighths > 1:
                notes.append(Note(pitch, (eighths - 1) * eighth_ms, _HELD))
            notes.append(Note(0, _GAP_MS, 0))
    return notes


def _parts(word: str) -> tuple[str, str | None, int, bool]:
    found = _WORD.fullmatch(word)
    if not found:
        raise ValueError(f"{word!r} is not a note")
    return found[1], found[2], int(found[3] or 1), bool(found[4])
