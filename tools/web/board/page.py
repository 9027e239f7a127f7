"""All that the page's JavaScript calls. Bytes cross as files, which is quick both ways."""

from __future__ import annotations

import gc
import json

from hw.profile import KEYS

from ...models.controllers.colour import ColourController
from ...models.controls import Controls
from . import links
from .handheld import Handheld

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .handheld import Host

_SAVES_PATH = "/browser/saves.bin"
_PICTURE_PATH = "/browser/picture.bin"
_UPLOAD_PATH = "/browser/upload.bin"
# By default MicroPython collects after every 16 KB, which is several times for one key.
_COLLECT_BYTES = 1024 * 1024
# A collection is asked for sooner, in a quiet frame, once this much has been sent to the panel.
_QUIET_COLLECT_TRAFFIC = 32 * 1024


class Page:
    """A handheld that is switched on with the saves in _SAVES_PATH, and its controls."""

    def __init__(self, model: str, host: Host) -> None:
        gc.threshold(_COLLECT_BYTES)  # type: ignore[attr-defined]
        with open(_SAVES_PATH, "rb") as file:
            self._saved = file.read()
        self.handheld = Handheld(model, self._saved, host)
        # A frame for each millisecond of a gap would hold up the display's frame.
        self.controls = Controls(self.handheld, self.handheld.jump)
        self._picture = open(_PICTURE_PATH, "wb")  # noqa: SIM115 (it lasts until `close`)
        self._traffic = -1
        self._traffic_at_collect = 0
        self._screen: object = None
        self._reported: dict[str, object] = {}

    def close(self) -> None:
        self._picture.close()
        self.handheld.close()

    def set_labels(self, labels: str) -> None:
        """What is printed on each of KEYS, with spaces between, for the screen's prompts."""
        console = self.handheld.console
        console.buttons.labels = tuple(labels.split())
        console.screen.redraw()
        self.handheld.wait(1)

    def follow_link(self, text: str) -> str:
        """Suspend any run, and go where a link says. Returns what is wrong with it, or nothing."""
        fault = links.follow(self.handheld.console, text, self.controls.pause)
        self.handheld.wait(1)
        return fault

    def upload_fault(self) -> str:
        """Why the bytes in _UPLOAD_PATH cannot become the saves, or nothing."""
        # Imported here, as it slows the boot, and the firmware frees it with the app that is open.
        from ...flash.saves.checks import damage, is_foreign, is_newer

        with open(_UPLOAD_PATH, "rb") as file:
            data = file.read()
        if is_foreign(data):
            return "holds no Pocketwell saves"
        if is_newer(data):
            return "was saved by a newer Pocketwell"
        fault = damage(data)
        return fault and f"is damaged ({fault})"

    def changes(self) -> str:
        """What has changed since the last call, as the JSON of a `Changes` in firmware.js."""
        handheld, panel = self.handheld, self.handheld.panel
        changes: dict[str, object] = {}
        if panel.traffic != self._traffic:
            self._traffic = panel.traffic
            self._picture.write(panel.ram)
            changes["picture"] = {
                "size": panel.size,
                "line": panel.width if isinstance(panel, ColourController) else 0,
            }
        if handheld.nvm != self._saved:
            self._saved = bytes(handheld.nvm)
            with open(_SAVES_PATH, "wb") as file:
                file.write(self._saved)
            changes["saves"] = True
        if handheld.tones:
            changes["tones"] = [list(tone) for tone in handheld.tones]
            handheld.tones.clear()
        state: dict[str, object] = {"held": list(handheld.held), "light": panel.light}
        if handheld.console.screen is not self._screen:
            self._screen = handheld.console.screen
            changes["screen"] = handheld.screen
            changes["playing"] = self.controls.playing
            changes["actions"] = dict(zip(KEYS, self.controls.labels()))  # noqa: B905
            changes["playActions"] = dict(zip(KEYS, self.controls.play_labels()))  # noqa: B905
            share = links.offer(handheld.console)
            if share:
                changes["share"] = share
        for name, value in state.items():
            if value != self._reported.get(name):
                changes[name] = self._reported[name] = value
        if not changes and self._traffic - self._traffic_at_collect > _QUIET_COLLECT_TRAFFIC:
            self._traffic_at_collect = self._traffic
            gc.collect()
        return json.dumps(changes)
