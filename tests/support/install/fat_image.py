"""A drive as a FAT image, which dosfstools and mtools format, change and check."""

import os
import re
import shutil
import subprocess

from pocketwell.flash.volume import Listing, Volume, parents

from support.install.drives import contents
from support.programs import needed

_FAT_NEEDS = "a FAT image needs dosfstools and mtools"


class FatImage(Volume):
    """A FAT12 image like the Pico's drive, worked through mtools since mounting needs root."""

    @classmethod
    def format(cls, path, files, cluster=512, kilobytes=1024):
        mkfs = needed("mkfs.fat", _FAT_NEEDS)
        needed("mcopy", _FAT_NEEDS)
        layout = ["-F", "12", "-f", "1", "-r", "512", "-s", str(cluster // 512), "-n", "CIRCUITPY"]
        subprocess.run([mkfs, "-C", *layout, path, str(kilobytes)], check=True, capture_output=True)
        image = cls(path)
        for folder in sorted({folder for name in files for folder in parents(name)}):
            image.make_folder(folder)
        for name, data in files.items():
            image.write(name, data)
        return image

    @classmethod
    def of(cls, path, image, sectors):
        """A volume that starts with these bytes. Its free clusters hold rubbish."""
        needed("mcopy", _FAT_NEEDS)
        path.write_bytes(image.ljust(512 * sectors, b"\xa5"))
        return cls(path)

    _unpacked = None

    def _run(self, tool, *arguments, data=None):
        done = subprocess.run(
            [tool, "-i", self.root, *arguments],
            input=data,
            capture_output=True,
            env=os.environ | {"MTOOLS_SKIP_CHECK": "1"},
            start_new_session=True,  # With no terminal it cannot stop to ask a question.
        )
        if done.returncode:
            raise OSError(0, f"{tool}: {done.stderr.decode()}")
        return done.stdout

    def _change(self, *command, data=None):
        self._unpacked = None
        self._run(*command, data=data)

    def unpacked(self):
        """The image's files in a real folder, which is made again after any change."""
        if not self._unpacked:
            self._unpacked = self.root.with_suffix(".files")
            shutil.rmtree(self._unpacked, ignore_errors=True)
            self._unpacked.mkdir()
            self._run("mcopy", "-s", "::/*", self._unpacked)
            self._files = {path.lower(): data for path, data in contents(self._unpacked).items()}
        return self._unpacked

    def contents(self):
        """The files, with their names in lower case since FAT does not tell cases apart."""
        self.unpacked()
        return self._files

    def check(self):
        fsck = needed("fsck.fat", _FAT_NEEDS)
        done = subprocess.run([fsck, "-n", self.root], capture_output=True, text=True)
        assert done.returncode == 0, done.stdout

    def listing(self) -> Listing:
        return Volume(self.unpacked()).listing()

    def read(self, path):
        if self._unpacked:
            return self._files.get(path.lower())
        try:
            return self._run("mtype", f"::/{path}")
        except OSError:
            return None

    def free(self):
        return int(re.search(rb"([\d ]+) bytes free", self._run("mdir"))[1].replace(b" ", b""))

    def cluster(self):
        return 512 * self.root.read_bytes()[13]

    def write(self, path, data):
        self._change("mcopy", "-o", "-", f"::/{path}", data=data)

    def rename(self, path, target):
        self._change("mmove", "-D", "o", f"::/{path}", f"::/{target}")

    def make_folder(self, path):
        if path.lower() not in map(str.lower, self._folders()):
            self._change("mmd", f"::/{path}")

    def _folders(self):
        try:
            lines = self._run("mdir", "-/", "-b").decode().splitlines()
        except OSError:  # The image is empty.
            return []
        return [line[3:-1] for line in lines if line.endswith("/")]

    def sync(self):
        """mtools has written everything already."""

    def remove(self, path):
        self._change("mdel", f"::/{path}")

    def remove_folder(self, path):
        self._change("mrd", f"::/{path}")
