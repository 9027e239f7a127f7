"""The shim and the emulator side by side, given the same keys."""

from contextlib import contextmanager

from PIL import ImageChops
from pocketwell.emulator.untimed import UntimedPico
from pocketwell.scripting import script

from support.handheld import Handheld
from support.runtimes.emulator import emulated


class Both:
    """Passes keys and time to both. To `menus`, this is the shim."""

    def __init__(self, shim, pico):
        self.shim, self.pico, self.board = shim, pico, UntimedPico(pico)

    def __getattr__(self, name):
        return getattr(self.shim, name)

    def tap(self, *keys):
        for key in keys:
            self.shim.tap(key)
            script.tap(self.board, key)

    def wait(self, ms):
        self.shim.wait(ms)
        self.board.wait(ms)

    def compare_states(self):
        board, shim = self.board.state(), self.shim.state()
        assert board == shim, f"the board has {board}, and the shim {shim}"

    def compare(self, screen, area=None):
        """`area` is the box within which the pixels must agree, if not everywhere."""
        assert self.shim.screen == screen, self.shim.screen
        assert not self.pico.errors, self.pico.errors
        self.compare_states()
        assert self.shim.image().getbbox()
        box = ImageChops.difference(self.board.image(), self.shim.image()).crop(area).getbbox()
        assert box is None, f"the pixels of {screen} differ in {box}"


@contextmanager
def both(mpy=True, seed=5, has_match=False, board=None, **options):
    """At the end the saves must agree, unless they hold a match, whose opponent is slower."""
    with emulated(mpy=mpy, seed=seed, board=board, **options) as pico:
        h = Both(Handheld(seed=seed, **options), pico)
        yield h
        assert has_match or pico.nvm == h.shim.nvm.data, "the saves differ"
