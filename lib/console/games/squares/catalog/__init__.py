"""The mixes of pieces that make a square: the catalog's files, and its screens."""
