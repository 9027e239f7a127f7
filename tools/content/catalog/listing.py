"""All the mixes of a size, as lines. Plain padding, since Rich takes long over 30,000 rows."""

from collections.abc import Sequence

from console.games.squares.catalog.reader import Entry


def by_name(entries: Sequence[Entry]) -> list[Entry]:
    """In alphabetical order, with counts compared as numbers."""
    return sorted(entries, key=lambda entry: [pair for pair in enumerate(entry.counts) if pair[1]])


def csv(entries: Sequence[Entry]) -> list[str]:
    rows = [f"{entry.name},{entry.arrangements},{entry.appraise().value}" for entry in entries]
    return ["mix,arrangements,value", *rows]


def table(entries: Sequence[Entry]) -> list[str]:
    rows = [("Mix", "Metal", "Arrangements", "Value")]
    for entry in entries:
        square = entry.appraise()
        metal = "gold" if square.gold else "silver"
        rows.append((entry.name, metal, f"{entry.arrangements:,}", f"{square.value:,}"))
    width = max(len(row[0]) for row in rows)
    lines = [
        f"{mix:{width}}  {metal:6}  {ways:>12}  {value:>6}" for mix, metal, ways, value in rows
    ]
    total = sum(entry.arrangements for entry in entries)
    note = (
        "Each value is that of the mix's best-paying arrangement."
        if entries[0].example
        else "These count tilings, and do not promise that each can be played."
    )
    return [*lines, "", f"{len(entries):,} mixes, {total:,} arrangements.", note]
