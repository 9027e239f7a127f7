"""A flash chip that knows what the saves may hold after a power cut."""

from pocketwell.shim import Flash

from console.core.saves import Saves
from console.registry import MODES
from support.saving import Chip, everything, resumed


def _summary(data):
    """A compaction may also save a hold or an opponent's lock, so a run is just its progress."""
    saves = Saves(Chip(data))
    runs = [resumed(saves, MODES[number]) for number, _ in saves.suspended()]
    return everything(Chip(data)) | {"runs": [(run.game.score, run.game.pieces) for run in runs]}


class WatchedFlash(Flash):
    def __init__(self, data):
        super().__init__(data)
        self._images = [bytes(data)]
        self._erases_seen = 0

    def write(self, start, data, always_erase=False):
        old = bytes(self.data)
        new = old[:start] + data + old[start + len(data) :]
        self._images = [old, new]
        whole = super().write(start, data, always_erase)
        if whole:
            self._images = [new]
        elif self.writes[-1].erased and not self.sectors.erased:
            self._images = []  # This board keeps no second copy, so anything may be lost.
        return whole

    def fill_up(self):
        """While the power is off, write a value of no meaning until a compaction is near."""
        chip = Chip(self.data)
        saves = Saves(chip)
        while saves.log.room() > 280:
            saves.put(255, saves.log.end.to_bytes(32, "little"))
        self.data[:] = chip.flash.data
        self._images = [bytes(self.data)]

    def has_erased(self):
        """Whether a sector has been erased since the last call."""
        seen, self._erases_seen = self._erases_seen, self.erases + len(self.sectors.erased)
        return seen != self._erases_seen

    def possible_states(self):
        """The saves before and after the write that was cut. Ask before the next boot."""
        return [_summary(image) for image in self._images]

    def check(self, possible_states):
        assert not possible_states or _summary(bytes(self.data)) in possible_states
        assert self.sectors.others() == Flash().sectors.others()

    def saved_pieces(self, mode):
        return resumed(Saves(Chip(self.data)), mode).game.pieces
