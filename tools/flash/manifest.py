"""The list on the drive of the files that are ours: {"files": {path: [digest, ...]}}.

A file is ours only while its contents match, so one that the owner has edited is theirs. A path
has two digests if an install by the first release was cut short.
"""

import hashlib
import json
from collections.abc import Mapping

from .volume import Volume

PATH = "pocketwell-files.json"

Manifest = dict[str, list[str]]


def encode(files: Mapping[str, bytes]) -> bytes:
    listed = {path: [_digest(data)] for path, data in files.items()}
    return json.dumps({"files": listed}, sort_keys=True, separators=(",", ":")).encode() + b"\n"


def read(volume: Volume) -> Manifest:
    """The volume's manifest. A missing or damaged one claims nothing, which loses nothing."""
    try:
        files = json.loads(volume.read(PATH) or b"")["files"]
        return {path: list(digests) for path, digests in files.items()}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return {}


def claims(manifest: Manifest, path: str, data: bytes) -> bool:
    """Whether a file is one that we installed, unchanged. FAT ignores letter case."""
    digest = _digest(data)
    return any(digest in manifest[ours] for ours in manifest if ours.lower() == path.lower())


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
