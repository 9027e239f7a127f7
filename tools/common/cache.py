"""The folder that keeps downloads and compiled modules between runs."""

import os
import tempfile
from pathlib import Path

import platformdirs


def folder() -> Path:
    return platformdirs.user_cache_path("pocketwell", appauthor=False)


def store(path: Path, data: bytes, executable: bool = False) -> None:
    """Write a file whole or not at all, so that whatever is in the cache can be trusted."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        partial = Path(scratch, path.name)
        partial.write_bytes(data)
        partial.chmod(0o755 if executable else 0o644)
        os.replace(partial, path)
