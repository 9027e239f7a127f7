"""Merges small units where that costs the apps less than loading them one by one."""

from collections.abc import Collection, Mapping
from itertools import combinations

from .program import Module

#: A file costs a search of the drive, heap and part of a cluster: about what so many characters do.
FILE_COST = 5000

Group = frozenset[Module]


def merge_groups(
    groups: Collection[Group],
    needs: Mapping[Module, Collection[Module]],
    loads: Collection[tuple[Collection[Module], int]],
    apart: Collection[Module],
) -> list[Group]:
    """Keep making the merge that saves most, until none saves anything.

    `loads` has each set of modules that is loaded together, with a factor for the cost of code
    that it does not need. A group with a module of `apart` is merged with no other.
    """
    merged = list(groups)
    while pair := _best_pair(merged, needs, loads, apart):
        merged[merged.index(pair[0])] |= pair[1]
        merged.remove(pair[1])
    return merged


def _best_pair(
    groups: list[Group],
    needs: Mapping[Module, Collection[Module]],
    loads: Collection[tuple[Collection[Module], int]],
    apart: Collection[Module],
) -> tuple[Group, Group] | None:
    group_of = {module: group for group in groups for module in group}
    size = {group: sum(module.size for module in group) for group in groups}
    below: dict[Group, set[Group]] = {}  # A group and all that it causes to be loaded.

    def closure(modules: Collection[Module]) -> set[Group]:
        found: set[Group] = set()
        for group in {group_of[module] for module in modules}:
            if group not in below:
                needed = {each for module in group for each in needs[module]} - group
                below[group] = {group} | closure(needed)
            found |= below[group]
        return found

    closure(group_of)
    loaded = [(closure(modules), weight) for modules, weight in loads]
    best, pair = 0, None
    for one, other in combinations((group for group in groups if group.isdisjoint(apart)), 2):
        if next(iter(one)).package != next(iter(other)).package:
            continue
        saving = FILE_COST * sum(one in had and other in had for had, _ in loaded)
        if saving <= best:
            continue
        both = below[one] | below[other]
        for had, weight in loaded:
            if (one in had) != (other in had):
                saving -= sum(FILE_COST + weight * size[group] for group in both - had) - FILE_COST
        if saving > best and not any(
            one in below[between] or other in below[between] for between in both - {one, other}
        ):  # A group between the two would make a cycle.
            best, pair = saving, (one, other)
    return pair
