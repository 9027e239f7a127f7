"""Parts of text screens."""
