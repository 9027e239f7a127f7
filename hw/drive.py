"""Reads the small text files that a computer leaves on the drive. Nothing here ever writes."""

MAX_BYTES = 8192
TOO_LONG = "\n\0"  # Ends the text of a file that was not read to its end.

# What word processors and web pages put in place of ASCII, in Unicode and in Windows' code page.
# These are tuples, as the board keeps each character of a string that it loops over for good.
_LOOKALIKES = (
    (("\ufeff", "\u200b"), ""),
    (("\u00a0", "\t"), " "),
    (("\u2018", "\u2019", "\u201c", "\u201d", "\u0091", "\u0092", "\u0093", "\u0094"), '"'),
    (("\u2010", "\u2011", "\u2012", "\u2013", "\u2014", "\u2212", "\u0096", "\u0097"), "-"),
    (("\r",), "\n"),
)


def read_text(path: str, missing: str = "") -> str:
    """A file's text, or `missing` if there is no such file."""
    try:
        with open(path, "rb") as file:
            length = min(file.seek(0, 2), MAX_BYTES + 1)  # `read` allocates all that it is asked.
            file.seek(0)
            return decode(file.read(length))
    except OSError:
        return missing


def decode(data: bytes) -> str:
    """Plain text from UTF-8, UTF-16 or a Windows code page. CircuitPython has only the first."""
    end = TOO_LONG if len(data) > MAX_BYTES else ""
    if end:
        data = data[: data.rfind(b"\n", 0, MAX_BYTES + 1) + 1]
    if b"\0" in data:
        low = int(data[0] in (0, 0xFE))
        units = (data[i + low] | data[i + 1 - low] << 8 for i in range(0, len(data) - 1, 2))
        text = "".join(chr(unit) for unit in units if unit)
    else:
        try:
            text = data.decode()
        except UnicodeError:
            text = "".join(chr(byte) for byte in data)
    for marks, plain in _LOOKALIKES:
        for mark in marks:
            text = text.replace(mark, plain)
    return text + end
