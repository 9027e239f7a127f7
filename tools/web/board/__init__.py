"""What MicroPython runs in the browser: a handheld, and what the page calls on it."""
