"""Leads a traceback from a board back to the files and lines of the sources."""

import ast
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rich.text import Text

from ..common.errors import UserError
from .shrink.join import Joined

#: A frame as the serial console prints it, or as a person copies it from the error screen.
_FRAME = re.compile(
    r"""(?<![\w./-])(?P<file>[\w./-]{1,200}?)\.m?py\b\W{0,40}(?:line\s{0,40})?(?P<line>\d{1,7})
    (?:\s*,\s*in\s+(?P<function><?\w+>?))?""",
    re.VERBOSE | re.IGNORECASE,
)
_JOINED = re.compile(r"([a-z]\d)-([0-9a-f]{6})", re.IGNORECASE)
_ERROR = re.compile(r"\b[A-Za-z]{0,40}(?:Error|Exception|Interrupt|Iteration|Exit)\b.*")
_TITLE = re.compile(r"\x1b\][^\x1b\x07]*(?:\x1b\\|\x07)")  # CircuitPython's status bar.
_RENAMED = re.compile(r"(attribute|name) '(\w+)'")
_ADVICE = "run this with the Pocketwell that flashed the board, or flash it again"


@dataclass(frozen=True)
class Frame:
    path: str
    line: int
    function: str
    text: str = ""


def translate(pasted: str, firmware: Mapping[str, bytes], joined: Joined) -> list[str]:
    """The frames and errors that are in some text from a terminal, in the sources' terms."""
    text = Text.from_ansi(_TITLE.sub("", re.sub(r"\r*\n|\r", "\n", pasted))).plain
    text = text.replace("\xa0", " ")  # A forum or a mail program leaves these in pasted text.
    matches = list(_FRAME.finditer(text))
    if not matches:
        raise UserError('there is no traceback in this; copy the lines that begin with File "')
    lines = []
    for match, end in zip(matches, [*(m.start() for m in matches[1:]), len(text)], strict=True):
        frame = _locate(match, firmware, joined)
        function = f", in {frame.function}" if frame.function else ""
        lines.append(f'  File "{frame.path}", line {frame.line}{function}')
        if frame.text:
            lines.append(f"    {frame.text}")
        if error := _ERROR.search(text, match.end(), end):
            was_joined = any(_JOINED.search(each["file"]) for each in matches)
            lines.append(_restore_names(error[0], joined) if was_joined else error[0])
    return [line.rstrip() for line in lines]


def _locate(match: re.Match[str], firmware: Mapping[str, bytes], joined: Joined) -> Frame:
    path, line, function = match["file"].lstrip("/") + ".py", int(match["line"]), match["function"]
    if unit := _JOINED.search(path):
        if unit[2].lower() != joined.digest:
            raise UserError(
                f"this traceback is from a build of other sources ({unit[2]}, and these are "
                f"{joined.digest}); {_ADVICE}"
            )
        ending = f"/{unit[1].lower()}.py"
        files = (file for name, file in joined.files.items() if name.endswith(ending))
        starts = [item for file in files for item in file.sources.items() if item[0] <= line]
        if not starts:  # The first line of a joined file holds its imports.
            return Frame(path, line, function or "", "(the imports of a joined file)")
        first, path = starts[-1]
        line, function = line - first + 1, None
    elif path not in firmware:
        if path.startswith(("engine/", "hw/", "lib/console/")):
            raise UserError(f"this traceback is from other sources, with a {path}; {_ADVICE}")
        return Frame(path, line, function or "")  # A library, or the owner's own code.
    source = firmware[path].decode("utf-8-sig")
    functions = ["<module>", *_definitions_at(ast.parse(source), line)]
    lines = source.splitlines()
    # A .py file has no digest, but other sources soon put a line in another function.
    if not 0 < line <= len(lines) or (
        function and function[0] != "<" and function not in functions
    ):
        raise UserError(
            f"line {line} of {path} does not fit this traceback, so it is miscopied or from other "
            f"sources; {_ADVICE}"
        )
    return Frame(path, line, function or functions[-1], lines[line - 1].strip())


def _definitions_at(tree: ast.AST, line: int) -> Iterator[str]:
    """The classes and functions that hold a line, from the outside in."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and (
            node.lineno <= line <= (node.end_lineno or 0)
        ):
            yield node.name


def _restore_names(error: str, joined: Joined) -> str:
    def restore(match: re.Match[str]) -> str:
        names = joined.attributes if match[1] == "attribute" else joined.globals
        return f"{match[1]} '{names.get(match[2], match[2])}'"

    return _RENAMED.sub(restore, error)
