"""Scripts of key presses, and recordings of them."""
