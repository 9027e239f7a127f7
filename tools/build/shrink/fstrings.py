"""Writes each f-string as the call of `str.format` that the board makes of it anyway.

Python 3.11 does not say where the names inside an f-string are, so they could not be renamed.
"""

import ast

from .program import Module


def expand_fstrings(source: str) -> str:
    """A slimmed source without f-strings. Every statement stays on its line."""
    if 'f"' not in source and "f'" not in source:
        return source
    module = Module("", source)
    strings = [node for node in module.nodes if isinstance(node, ast.JoinedStr)]
    inner = {node for outer in strings for part in outer.values for node in ast.walk(part)}
    for node in strings:
        if node not in inner:
            arguments: list[str] = []
            template = _template(node, arguments)
            breaks = "\n" * ((node.end_lineno or 0) - node.lineno)
            module.replace(node, f"{template!r}.format({','.join(arguments)}{breaks})")
    return module.rewritten()


def _template(string: ast.JoinedStr, arguments: list[str]) -> str:
    template = ""
    for part in string.values:
        if isinstance(part, ast.Constant):
            template += str(part.value).replace("{", "{{").replace("}", "}}")
        elif isinstance(part, ast.FormattedValue):
            arguments.append(expand_fstrings(ast.unparse(part.value)))
            template += "{" if part.conversion < 0 else "{!" + chr(part.conversion)
            if isinstance(part.format_spec, ast.JoinedStr):
                template += ":" + _template(part.format_spec, arguments)
            template += "}"
    return template
