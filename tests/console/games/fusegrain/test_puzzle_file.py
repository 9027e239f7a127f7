import pytest
from pocketwell.content.puzzles import files

from console.games.fusegrain.puzzles.file import PuzzleFile, PuzzleFileError

GOOD = files.PATH.read_bytes()


def damaged_files():
    for at in [*range(12), *range(12, len(GOOD), 37), len(GOOD) - 1]:
        yield GOOD[:at]
        yield GOOD[:at] + bytes([GOOD[at] ^ 1 << at % 8]) + GOOD[at + 1 :]
    yield GOOD + b"\n"
    yield GOOD.replace(b"\n", b"\r\n")
    yield b"\xef\xbb\xbf" + GOOD
    yield bytes(len(GOOD))
    yield GOOD * 300
    yield files.pack_file([])


def test_any_damage_is_refused(tmp_path):
    path = tmp_path / "puzzles.bin"
    for content in damaged_files():
        path.write_bytes(content)
        with pytest.raises(PuzzleFileError, match="damaged"):
            PuzzleFile(str(path))


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    for path in (tmp_path / "puzzles.bin", tmp_path):
        with pytest.raises(PuzzleFileError, match="cannot be read"):
            PuzzleFile(str(path))
