"""The save memory from the computer's side: moving it over the serial console, and reading it."""
