"""Finding a board, installing on it, checking it, and copying its saves."""
