"""The shapes of our letters: as strokes of a pen, pixel by pixel, and set as titles."""
