"""Lays the POCKETWELL_ keys of settings.toml over a profile.

`os.getenv` is of no use here: it is strict about case, quotes and byte-order marks, and versions
9 and 10 disagree on bare values. Nothing here needs a board, so `pocketwell doctor` runs it too.
"""

from __future__ import annotations

from .drive import MAX_BYTES, TOO_LONG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from .profile import Profile

PREFIX = "POCKETWELL_"
_SPI = ("SCK", "MOSI", "CS", "DC")
_I2C = ("SDA", "SCL")
_MATRIX = ("ROWS", "COLUMNS")
_LISTS = ("ROWS", "COLUMNS", "BUTTONS")
_OPTIONAL = ("CS", "RESET", "BACKLIGHT", "PIEZO")
#: The keys that name pins.
PIN_KEYS = _SPI + _I2C + _LISTS + _OPTIONAL[1:]
ALL_KEYS = PIN_KEYS + ("DIODES", "KEYS", "ADDRESS", "OFFSET", "ROTATION", "BAUDRATE", "CPU_MHZ")
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def entries(text: str, mention: str = "") -> Iterator[tuple[str, str | None, bool]]:
    """The name and the value of each line with `mention` in it, and whether a table has begun.

    Both are as they were typed, without a comment. A line with no = has None for its value.
    """
    in_table = False
    for line in text.split("\n"):
        if line.strip().startswith("[") and "=" not in _without_comment(line):
            in_table = True
        elif mention in line.upper():
            line = "".join(c if " " <= c <= "~" else "?" for c in _without_comment(line))
            name, equals, value = line.partition("=")
            yield name.strip(), value.strip() if equals else None, in_table


def number_of(name: str) -> object:
    """The number of a pin with a name such as GP9, and else the name."""
    return int(name[2:]) if name.startswith("GP") and name[2:].isdigit() else name


def apply(
    text: str, profile: Profile, identify: Callable[[str], object] = number_of, chip: str = "rp2040"
) -> list[str]:
    """Set the good values, and return a message for each line that mentions a key to no effect.

    `identify` gives one value for all names of a pin, and None if the board has no such pin. If
    the values are numbers, they are those of an RP2 chip's pins.
    """
    defaults = {key: getattr(profile, key.lower(), None) for key in ALL_KEYS}
    problems = []
    if text.endswith(TOO_LONG):
        problems.append(f"Only the first {MAX_BYTES} bytes are read; shorten the file")
    typed: dict[str, str] = {}  # Each key's value as it was typed.
    bad = []
    for name, given, _ in entries(text, "POCKETWELL"):
        key, value = _key_of(name, given, problems), given or ""
        if key in typed and _words(value) != _words(typed[key]):
            problems.append(_message(key, value, "it is set twice"))
        elif key and key not in typed:
            typed[key] = value
    used = _keys_in_use(profile, typed)
    if "SDA" in used:
        profile.baudrate = 1_000_000
        profile.reset = defaults["RESET"] = None
    for key in ALL_KEYS:
        if key in PIN_KEYS and key not in used:
            setattr(profile, key.lower(), () if key in _LISTS else None)
        if key in typed:
            try:
                _set(profile, key, _words(typed[key]), used, chip)
            except ValueError as error:
                problems.append(_message(key, typed.pop(key), str(error)))
                bad.append(key)
    _Wiring(profile, identify, typed, bad, problems).check(used, defaults)
    return problems


def pins(profile: Profile, key: str) -> tuple[str, ...]:
    """The pins that one of PIN_KEYS stands for."""
    value = getattr(profile, key.lower())
    if isinstance(value, tuple):
        return value
    return (value,) if value else ()


def _without_comment(line: str) -> str:
    quote = ""
    for at, letter in enumerate(line):
        if letter == "#" and not quote:
            return line[:at]
        if letter == quote or (not quote and letter in "\"'"):
            quote = "" if quote else letter
    return line


def _key_of(name: str, value: str | None, problems: list[str]) -> str:
    """The key that a line sets, or "". Any other key in the line is a problem."""
    name = " ".join(_words(name))
    ours = name.startswith("POCKETWELL")
    key = name[len(PREFIX) :] if name.startswith(PREFIX) else ""
    for rest in (("" if ours else name) + " " + (value or "")).upper().split(PREFIX)[1:]:
        for other in ALL_KEYS:
            if rest.startswith(other) and not rest[len(other) : len(other) + 1].isalpha():
                problems.append(PREFIX + other + ": it must start a line of its own")
    if not ours:
        return ""
    if value is None:
        problems.append(short(name) + ": the = is missing")
    elif key not in ALL_KEYS:
        problems.append(f"{short(name)} = {short(value)}: no such setting")
    else:
        return key
    return ""


def _words(text: str) -> list[str]:
    for mark in "\"'[],":
        text = text.replace(mark, " ")
    return text.upper().split()


def _keys_in_use(profile: Profile, typed: dict[str, str]) -> list[str]:
    """The keys that have an effect with this device's display and buttons."""
    used = ["PIEZO", "CPU_MHZ", "BUTTONS"]
    if not profile.buttons and "BUTTONS" not in typed:
        used += ["ROWS", "COLUMNS", "DIODES", "KEYS"]
    if profile.display == "built-in":
        return used
    used += ["RESET", "BAUDRATE"]
    used += ["OFFSET", "ROTATION"] if profile.display == "sh1107" else ["BACKLIGHT"]
    if profile.display == "sh1107" and ("SDA" in typed or "SCL" in typed):
        return used + ["SDA", "SCL", "ADDRESS"]
    return used + list(_SPI)


def _set(profile: Profile, key: str, words: list[str], used: list[str], chip: str) -> None:
    word = " ".join(words)
    value: object = word
    if key not in used:
        if word == "NONE":
            return
        raise ValueError("it has no effect with this display and these buttons")
    if key in _LISTS:
        if not words or not all(_is_pin(name) for name in words):
            raise ValueError("list pins, as in GP2, GP3")
        if key == "BUTTONS" and len(words) != 8:
            raise ValueError("list 8 pins")
        value = tuple(words)
    elif key in _OPTIONAL and word == "NONE":
        value = None
    elif key in PIN_KEYS:
        if not _is_pin(word):
            raise ValueError("name a pin, as in GP9" + (", or none" if key in _OPTIONAL else ""))
    elif key == "DIODES":
        if word not in ("COL2ROW", "ROW2COL"):
            raise ValueError("use col2row or row2col")
        profile.columns_to_anodes = word == "COL2ROW"
        return
    elif key == "KEYS":
        last = len(profile.rows) * len(profile.columns) - 1
        advice = f"list 8 different numbers from 0 to {last}"
        value = places = tuple(_number(place, 0, last, 1, advice) for place in words)
        if len(places) != 8 or len(set(places)) != 8:
            raise ValueError(advice)
    else:
        value = _number(word, *_limits(profile, key, "SDA" in used, chip))
    setattr(profile, key.lower(), value)


def _limits(profile: Profile, key: str, i2c: bool, chip: str) -> tuple[int, int, int, str]:
    """The least and the most that a number may be, its step, and those in words."""
    if key == "OFFSET":
        return 0, 127, 1, "use 0 to 127"
    if key == "ROTATION":
        return 0, 270, 90, "use 0, 90, 180 or 270"
    if key == "ADDRESS":
        return 0x3C, 0x3D, 1, "use 0x3C or 0x3D"
    if key == "CPU_MHZ":
        if profile.display != "sh1107":
            # Setting the speed moves the buses to a 48 MHz clock, so SPI gives at most 24 MHz.
            return 1, 0, 1, "it would slow this display"
        if chip.startswith("rp2040"):
            return 125, 200, 75, "use 125 or 200"
        return 1, 0, 1, "it is only for an RP2040"
    most = 1_000_000 if i2c else 24_000_000 if profile.display == "sh1107" else 62_500_000
    return 100_000, most, 1, f"use 100000 to {most}"


def _is_pin(word: str) -> bool:
    # A bare number could be a GP number or a place on the header, so a name starts with a letter.
    if word in ("", "NONE") or word[0] not in _LETTERS or len(word) > 30:
        return False
    return all(letter in _LETTERS or letter in "0123456789_" for letter in word)


def _number(word: str, least: int, most: int, step: int, advice: str) -> int:
    try:
        number = int(word.replace("_", ""), 16 if word.startswith("0X") else 10)
    except ValueError:
        number = -1
    if not least <= number <= most or (number - least) % step:
        raise ValueError(advice)
    return number


class _Wiring:
    """A check of values that are good alone, against each other and against the board.

    A key at fault is named once. It gets its default pins only if every other key leaves them
    free, and else none, so that its fault is never laid on another key.
    """

    def __init__(
        self,
        profile: Profile,
        identify: Callable[[str], object],
        typed: dict[str, str],
        bad: list[str],
        problems: list[str],
    ) -> None:
        self._profile, self._identify = profile, identify
        self._typed, self._bad, self._problems = typed, bad, problems
        self._owners: list[tuple[object, str]] = []

    def check(self, used: list[str], defaults: dict[str, object]) -> None:
        profile, typed, bad = self._profile, self._typed, self._bad
        if "ROWS" in used and len(profile.rows) * len(profile.columns) < 8:
            for key in _MATRIX:
                if key in typed and not ("ROWS" in bad or "COLUMNS" in bad):
                    self._refuse(key, "rows times columns must be 8 or more")
        # The display has the first choice, as it shows the notice, and optional wires the last.
        start = len(self._problems)
        self._claim_all(_SPI + _I2C, used, False)
        first, second = _I2C if "SDA" in used else _SPI[:2]
        self._check_bus(first, second, start)
        self._claim_all(_LISTS, used, False)
        self._fall_back(_SPI + _I2C + _LISTS, used, defaults)
        self._claim_all(_OPTIONAL[1:], used, True)
        if "PIEZO" in typed:
            defaults["PIEZO"] = None  # No sound is better than a tone on the wrong pin.
        self._fall_back(_OPTIONAL[1:], used, defaults)
        if max(profile.keys) >= len(profile.rows) * len(profile.columns):
            profile.keys = tuple(range(8))
            if len(profile.rows) * len(profile.columns) < 8:
                profile.rows = profile.columns = ()

    def _claim_all(self, keys: tuple[str, ...], used: list[str], typed_first: bool) -> None:
        for was_typed in (typed_first, not typed_first):
            for key in keys:
                if key in used and key not in self._bad and (key in self._typed) == was_typed:
                    self._refuse(key, self._claim(key))

    def _fall_back(
        self, keys: tuple[str, ...], used: list[str], defaults: dict[str, object]
    ) -> None:
        for key in keys:
            if key in self._bad and key in used:
                setattr(self._profile, key.lower(), defaults[key])
                if self._claim(key):
                    setattr(self._profile, key.lower(), () if key in _LISTS else None)

    def _claim(self, key: str) -> str:
        """Take all of a key's pins, or take none and return why."""
        owners = list(self._owners)
        for name in pins(self._profile, key):
            pin = self._identify(name)
            if pin is None:
                return "this board has no pin " + short(name)
            for taken, owner in owners:
                if taken == pin:
                    return f"{short(name)} is used twice, also by {owner}"
            owners.append((pin, key))
        self._owners = owners
        return ""

    def _check_bus(self, first: str, second: str, place: int) -> None:
        """Refuse both pins of a bus if either is at fault. A message goes at `place`."""
        profile, bad = self._profile, self._bad
        if first not in bad and second not in bad:
            names = pins(profile, first) + pins(profile, second)
            if len(names) == 1:
                self._refuse(second if pins(profile, first) else first, "it must be set too")
            elif not names or _are_one_bus(first, *[self._identify(name) for name in names]):
                return
            else:
                cause = "they are not one " + ("I2C bus" if first == "SDA" else "SPI bus")
                both = f"{PREFIX}{first} = {short(names[0])} and "
                self._problems.insert(place, both + _message(second, names[1], cause))
        bad += [first, second]
        self._owners = [owner for owner in self._owners if owner[1] not in (first, second)]

    def _refuse(self, key: str, cause: str) -> None:
        if cause:
            self._bad.append(key)
            if key in self._typed:
                value = ", ".join(pins(self._profile, key))
                self._problems.append(_message(key, value, cause))
            else:
                self._problems.append(f"{PREFIX}{key} is not set: {cause}")


def _are_one_bus(key: str, first: object, second: object) -> bool:
    """Whether an RP2 chip has these as SDA and SCL, or as SCK and MOSI, of the same block."""
    if not (isinstance(first, int) and isinstance(second, int)):
        return True
    if key == "SDA":
        return first % 2 == 0 and second % 4 == first % 4 + 1
    return first % 4 == 2 and second % 4 == 3 and not (first ^ second) & 8


def _message(key: str, value: str, cause: str) -> str:
    return f"{PREFIX}{key} = {short(value)}: {cause}"


def short(text: str) -> str:
    """Text that fits on one of the panel's lines."""
    return text[:17] + "..." if len(text) > 20 else text
