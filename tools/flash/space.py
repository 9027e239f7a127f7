"""How much free space a plan needs on a FAT volume."""

from collections import Counter

from .plan import DELETES, WRITES, Action, Step
from .volume import Listing, parents

SPARE = 4096  # macOS makes a sidecar of this size with each file, until we remove it.
_ENTRY = 32  # Bytes in a folder for a name, and again for each 13 characters of it.


def needed(steps: list[Step], listing: Listing, cluster: int) -> int:
    """The most bytes that are in use at any step, beyond those in use now."""
    sizes: dict[str, int] = {}  # In clusters, of each file and each folder.
    entries: Counter[str] = Counter()  # The bytes that each folder's names take.

    def add(path: str, size: int) -> None:
        folder, _, name = path.rpartition("/")
        entries[folder] += 0 if path in sizes else _entry(name)
        sizes[path] = -(-size // cluster)
        if folder:  # The root has a place of its own. Any other folder grows, and never shrinks.
            sizes[folder] = max(sizes[folder], -(-(2 * _ENTRY + entries[folder]) // cluster))

    for path in [*sorted(listing.folders), *listing.sizes]:
        add(path.lower(), listing.sizes.get(path, 1))
    before = peak = sum(sizes.values())
    for step in steps:
        path = step.path.lower()
        if step.action in WRITES:
            old = sizes.get(path, 0)  # It stays until the new file is whole.
            for folder in parents(path):
                add(folder, cluster * sizes.get(folder, 1))
            add(path, len(step.data))
            # The stub must fit on a drive that is all but full, as room is made only after it.
            spare = 0 if step.action is Action.PREPARE else -(-SPARE // cluster)
            peak = max(peak, sum(sizes.values()) + old + spare)
        elif step.action in (*DELETES, Action.REMOVE_FOLDER):
            folder, _, name = path.rpartition("/")
            entries[folder] -= _entry(name)
            sizes.pop(path, 0)
    return (peak - before) * cluster


def _entry(name: str) -> int:
    return _ENTRY * (2 + len(name) // 13)
