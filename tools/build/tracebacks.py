"""Leads a traceback from a board back to the files and lines of the sources."""

import ast
import re
from collections.abc import Mapping
from functools import cache

import click

from ..common.errors import UserError
from .shrink.join import Joined

#: A frame as the serial console prints it, or as a person copies it from the error screen.
#: CircuitPython translates the words between the quoted file, the line and the function.
_FRAME = re.compile(
    r"""(?<![\w./-])(?P<file>[\w./-]{1,200}?)\.m?py\b
    (?:["”][^\d"]{0,40}|\W{0,40}(?i:line\s{0,40})?)(?P<line>\d{1,7})
    (?:\s{0,9},(?:\s{0,40}in\s{1,40}|[ ]\w{1,9}[ ](?![A-Z]))(?P<function><?\w+>?))?""",
    re.VERBOSE,
)
_JOINED = re.compile(r"([a-z]\d)-([0-9a-f]{6})|^lib/console/([a-z]\d)\.py$", re.IGNORECASE)
_ERROR = re.compile(r"\b[A-Za-z]{0,40}(?:Error|Exception|Interrupt|Iteration|Exit)\b.*")
_TITLE = re.compile(r"\x1b\][^\x1b\x07]*(?:\x1b\\|\x07)")  # CircuitPython's status bar.
_QUOTED = re.compile(r"""(?<=['"“„‘«])\w+(?=['"”“’»])""")  # noqa: RUF001
_ADVICE = "run this with the Pocketwell that flashed the board, or flash it again"


def translate(pasted: str, firmware: Mapping[str, bytes], joined: Joined) -> list[str]:
    """The frames and errors that are in some text from a terminal, in the sources' terms."""
    text = click.unstyle(_TITLE.sub("", pasted)).replace("\r", "\n")
    text = text.replace("\xa0", " ")  # A forum or a mail program leaves these in pasted text.
    matches = list(_FRAME.finditer(text))
    if not matches:
        raise UserError("there is no traceback in this; copy the lines that name a .py file")
    lines, old_names, digest = [], joined.classes | joined.attributes, ""
    for match, end in zip(matches, [*(m.start() for m in matches[1:]), len(text)], strict=True):
        path, line = match["file"].lstrip("/") + ".py", int(match["line"])
        function = joined.attributes.get(match["function"], match["function"])
        if unit := _JOINED.search(path):
            digest = (unit[2] or digest).lower()
            path, line, function = *_unjoin(unit[1] or unit[3], digest, line, joined), ""
        if path in firmware:
            lines += _source_frame(path, firmware[path], line, function)
        elif path.startswith(("engine/", "hw/", "lib/console/")):
            raise UserError(f"this traceback is from other sources, with a {path}; {_ADVICE}")
        else:  # It is in a library, the owner's own code or the imports of a joined file.
            lines.append(_frame(path, line, match["function"]))
        if error := _ERROR.search(text, match.end(), end):
            said = error[0].rstrip()
            quotes_names = said.startswith(("AttributeError", "TypeError"))
            if quotes_names and (unit or path in firmware):
                said = _QUOTED.sub(lambda name: old_names.get(name[0], name[0]), said)
            lines.append(said)
    return lines


def _unjoin(unit: str, digest: str, line: int, joined: Joined) -> tuple[str, int]:
    if not digest:
        raise UserError("this traceback lacks its first lines, which name the build; copy it all")
    if digest != joined.digest:
        raise UserError(
            f"this traceback is from a build of other sources ({digest}, and these are "
            f"{joined.digest}); {_ADVICE}"
        )
    ending = f"/{unit.lower()}.py"
    files = (file for name, file in joined.files.items() if name.endswith(ending))
    starts = [item for file in files for item in file.sources.items() if item[0] <= line]
    first, path = starts[-1] if starts else (1, f"{unit}-{digest}.py")
    return path, line - first + 1


def _source_frame(path: str, source: bytes, line: int, function: str | None) -> list[str]:
    lines = _lines(source)
    # A .py file has no digest, but other sources soon put a line in another function.
    if 0 < line <= len(lines):
        text, functions = lines[line - 1]
        if not function or function[0] == "<" or function in functions:
            return [_frame(path, line, function or functions[-1]), f"    {text}".rstrip()]
    raise UserError(
        f"line {line} of {path} does not fit this traceback, so it is miscopied or from other "
        f"sources; {_ADVICE}"
    )


@cache
def _lines(source: bytes) -> list[tuple[str, list[str]]]:
    """Each line, with the classes and functions that hold it, from the outside in."""
    lines = [(line.decode("utf-8-sig").strip(), ["<module>"]) for line in source.splitlines()]
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            for _, functions in lines[node.lineno - 1 : node.end_lineno]:
                functions.append(node.name)
    return lines


def _frame(path: str, line: int, function: str | None) -> str:
    return f'  File "{path}", line {line}' + (f", in {function}" if function else "")
