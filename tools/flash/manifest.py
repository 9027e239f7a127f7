"""The list on the drive of the files that are ours: {"folders": {folder: {name: digest}}}.

A file is ours only while its contents match, so one that the owner has edited is theirs. Earlier
releases wrote {"files": {path: [digest, ...]}}, with more digits, and their drives can be updated.
"""

import hashlib
import json
from collections.abc import Mapping

from .volume import Volume

PATH = "pocketwell-files.json"
_DIGITS = 8

Manifest = dict[str, list[str]]


def encode(files: Mapping[str, bytes]) -> bytes:
    folders: dict[str, dict[str, str]] = {}
    for path, data in files.items():
        folder, slash, name = path.rpartition("/")
        folders.setdefault(folder + slash, {})[name] = _digest(data)
    return json.dumps({"folders": folders}, sort_keys=True, separators=(",", ":")).encode() + b"\n"


def read(volume: Volume) -> Manifest:
    """The volume's manifest. A missing or damaged one claims nothing, which loses nothing."""
    try:
        listed = json.loads(volume.read(PATH) or b"")
        if "files" in listed:
            return {path: [one[:_DIGITS] for one in each] for path, each in listed["files"].items()}
        folders = listed["folders"].items()
        return {folder + name: [one] for folder, names in folders for name, one in names.items()}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return {}


def claims(manifest: Manifest, path: str, data: bytes) -> bool:
    """Whether a file is one that we installed, unchanged. FAT ignores letter case."""
    digest = _digest(data)
    return any(digest in manifest[ours] for ours in manifest if ours.lower() == path.lower())


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:_DIGITS]
