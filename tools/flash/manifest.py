"""The list on the drive of the files that are ours: {"files": {path: [digest, ...]}}.

A file is ours only while its contents match, so one that the owner has edited is theirs. A path
has two digests if an install by the first release was cut short.
"""

import hashlib
import json

from .volume import Volume

PATH = "pocketwell-files.json"

Manifest = dict[str, set[str]]


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def describe(files: dict[str, bytes]) -> Manifest:
    return {path: {digest(data)} for path, data in files.items()}


def encode(manifest: Manifest) -> bytes:
    files = {path: sorted(digests) for path, digests in manifest.items()}
    return json.dumps({"files": files}, sort_keys=True).encode() + b"\n"


def read(volume: Volume) -> Manifest:
    """The volume's manifest. A missing or damaged one claims nothing, which loses nothing."""
    try:
        files = json.loads(volume.read(PATH) or b"")["files"]
        return {path: {str(one) for one in digests} for path, digests in files.items()}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return {}
