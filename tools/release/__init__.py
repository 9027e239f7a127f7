"""The files that put Pocketwell on a handheld with no Python: UF2s, zips, and their folder."""
