"""The FAT writer, judged by fsck.fat and mtools."""

import struct

import pytest
from pocketwell.build import fat
from pocketwell.build.boards import LAYOUTS
from pocketwell.common.errors import UserError

from support.install.fat_image import FatImage

FILES = {
    "code.py": b"print()",
    ".hidden": b"",
    "a folder/with a name of more than 26 letters \u00e9.txt": bytes(range(256)) * 41,
    **{f"lib/many/module_{number}.py": b"%d" % number for number in range(40)},
}
#: What CircuitPython's own format gives, by sectors: the cluster's size and the FAT's sectors.
FORMATS = {2048: (512, 7), 1016: (512, 3), 6144: (1024, 10), 5112: (1024, 8), 30720: (2048, 31)}


@pytest.mark.parametrize("sectors", sorted({layout.sectors for layout in LAYOUTS.values()}))
def test_each_size_is_laid_out_as_circuitpython_formats_it(sectors, tmp_path):
    image = fat.make_image(FILES, sectors)
    volume = FatImage.of(tmp_path / "drive", image, sectors)
    volume.check()
    assert volume.contents() == FILES
    assert (volume.cluster(), *struct.unpack_from("<H", image, 22)) == FORMATS[sectors]


def test_a_drive_can_be_filled_to_its_last_cluster_and_no_further(tmp_path):
    room = (1016 - 36) * 512
    volume = FatImage.of(tmp_path / "drive", fat.make_image({"a": bytes(room)}, 1016), 1016)
    volume.check()
    assert volume.free() == 0
    with pytest.raises(UserError, match="do not fit on a drive of 508 KB"):
        fat.make_image({"a": bytes(room + 1)}, 1016)
    with pytest.raises(UserError, match="too many files at the top"):
        fat.make_image({f"{number}": b"" for number in range(256)}, 1016)
