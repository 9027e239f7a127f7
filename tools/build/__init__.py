"""From the sources to the files of a drive, and to a UF2."""
