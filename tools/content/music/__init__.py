"""The sound effects and the tunes, as they are written, and the file that they become."""
