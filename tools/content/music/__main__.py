"""Writes the file of all sounds. This is for developers, so it is no subcommand."""

from .file import PATH, contents

if __name__ == "__main__":
    print(f"{PATH}: {PATH.write_bytes(contents()):,} bytes")
