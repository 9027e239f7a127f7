"""Imports into a table of modules that `sys.modules` and the installed packages never see."""

import builtins
import os
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib.util import resolve_name
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any


def module(name: str, **contents: object) -> ModuleType:
    made = ModuleType(name)
    vars(made).update(contents)
    return made


@cache
def _compiled(file: str, changed: int, size: int, flags: int) -> CodeType:
    code: CodeType = compile(Path(file).read_bytes(), file, "exec", flags, dont_inherit=True)
    return code


class Importer:
    """An importer with modules of its own.

    Each importer runs its modules afresh, from code that is compiled only once.

    A name is first sought in `built_in`, and then in the folders of `path`. `locate`
    turns a path that its modules see into one of the computer's.
    """

    def __init__(self, locate: Callable[[str], str | None]) -> None:
        self.path = ["", "/lib"]
        self.compiler_flags = 0
        self.modules: dict[str, ModuleType] = {}
        self.builtins: dict[str, Any] = {**vars(builtins), "__import__": self._import}
        self.built_in: dict[str, ModuleType] = {}
        self._locate = locate

    def load(self, name: str) -> ModuleType:
        if name in self.modules:
            return self.modules[name]
        if found := self.built_in.get(name):
            return found
        package, _, leaf = name.rpartition(".")
        folders = getattr(self.load(package), "__path__", ()) if package else self.path
        if name in self.modules:  # Its package has just imported it.
            return self.modules[name]
        for folder in folders:
            for path in (f"{folder}/{leaf}/__init__.py", f"{folder}/{leaf}.py"):
                if code := self._code(path):
                    loaded = self._execute(name, path, code)
                    if package:
                        setattr(self.modules[package], leaf, loaded)
                    return loaded
        raise ModuleNotFoundError(f"no module named '{name}'", name=name)

    def run_main(self, path: str) -> None:
        code = self._code(path)
        if code is None:
            raise FileNotFoundError(f"the drive has no {path}")
        self._execute("__main__", path, code)

    def _code(self, path: str) -> CodeType | None:
        file = self._locate(path)
        if file is None or not os.path.isfile(file):
            return None
        status = os.stat(file)
        return _compiled(file, status.st_mtime_ns, status.st_size, self.compiler_flags)

    def _execute(self, name: str, path: str, code: CodeType) -> ModuleType:
        made = module(name, __file__=path, __builtins__=self.builtins)
        made.__package__ = name.rpartition(".")[0]
        if path.endswith("/__init__.py"):
            made.__package__ = name
            made.__path__ = [path.removesuffix("/__init__.py")]
        self.modules[name] = made
        try:
            exec(code, vars(made))
        except BaseException:
            if name != "__main__":
                del self.modules[name]
            raise
        return made

    def _import(
        self,
        name: str,
        globals: Mapping[str, Any] | None = None,
        locals: object = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        if level:
            name = resolve_name("." * level + name, (globals or {}).get("__package__"))
        loaded = self.load(name)
        if not fromlist:
            return self.load(name.partition(".")[0])
        for item in fromlist:
            if hasattr(loaded, "__path__") and item != "*" and not hasattr(loaded, item):
                setattr(loaded, item, self.load(f"{name}.{item}"))
        return loaded
