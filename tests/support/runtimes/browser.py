"""The browser version in a real headless browser, served from a folder on this computer."""

import base64
import io
import os
import threading
from contextlib import contextmanager
from datetime import datetime
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from PIL import Image
from pocketwell.common.errors import UserError
from pocketwell.scripting import script
from pocketwell.web import drive, server, site

from ..handheld import Handheld
from ..programs import unavailable

BROWSER = os.environ.get("POCKETWELL_BROWSER", "chromium")
#: Marks the page's longer tests, which .ci/run takes in every browser.
IN_A_NAMED_BROWSER = pytest.mark.skipif(
    "POCKETWELL_BROWSER" not in os.environ, reason="set POCKETWELL_BROWSER=chromium"
)
DOWNLOADS = TemporaryDirectory()
DESKTOP = {"viewport": {"width": 1280, "height": 720}}
#: The keyboard's key for each button.
KEYS = {"left": "a", "right": "d", "up": "w", "down": "s"}
KEYS |= {"drop": "Space", "back": "z", "hold": "c", "pause": "p"}
#: What is printed for drop, back, hold and pause.
KEY_LABELS = ("Space", "Z", "C", "P")
TOUCH_LABELS = ("A", "B", "Y", "Start")
#: The player's date and time. In TIME_ZONE that is a day ahead of the date in Greenwich.
NOW = datetime(2026, 9, 7, 8)
TIME_ZONE = "Pacific/Auckland"


def phone(width, height, ratio=3):
    size = {"viewport": {"width": width, "height": height}, "device_scale_factor": ratio}
    return size | {"has_touch": True, "is_mobile": BROWSER != "firefox"}


def repeatable(seed):
    """A script for manual time, the date NOW, lasting storage and the random bytes of `--seed`."""
    entropy = [list(script.entropy(seed, index, 32)) for index in range(16)]
    return f"""{{
      {Path(__file__).with_name("manual-time.js").read_text()}
      const entropy = {entropy};
      const granted = async () => true;
      Object.assign(navigator.storage ?? {{}}, {{ persist: granted, persisted: granted }});
      crypto.getRandomValues = (bytes) => Uint8Array.from(entropy.shift().slice(0, bytes.length));
      Date = class extends Date {{ constructor() {{ super("{NOW.isoformat()}"); }} }};
    }}"""


@cache
def site_files():
    try:
        return site.files()
    except UserError as error:
        return unavailable(str(error))


def twin(model="colour", labels=KEY_LABELS, **options):
    """The shim's handheld that one of the page's two stands for."""
    device, settings = drive.MODELS[model]
    h = Handheld(device=device, settings=settings, alarm=False, **{"calendar": NOW} | options)
    h.console.buttons.labels = (*"<>^v", *labels)
    h.console.screen.redraw()
    h.wait(1)
    return h


@contextmanager
def served(root):
    """Puts the site under a sub-path of `root`, and gives its address."""
    folder = root / "some" / "sub path"
    for name, data in site_files().items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    with server.listen(root, 0) as listening:
        threading.Thread(target=listening.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://{server.HOST}:{listening.server_port}/some/sub%20path/"
        finally:
            listening.shutdown()


def same_picture(canvas, image):
    """Whether the canvas shows the shim's picture. The OLED's lit pixels are not quite white."""
    if image.mode == "1":
        return canvas.convert("1", dither=Image.Dither.NONE).tobytes() == image.tobytes()
    return canvas.convert("RGB").tobytes() == image.tobytes()


class Tab:
    """A page as a player meets it. `errors` has whatever it failed to catch or complained of."""

    def __init__(self, page):
        self.page = page
        self._errors = []
        self._forgiven = []
        page.on("pageerror", lambda error: self._errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self._errors.append(line.text))

    @property
    def errors(self):
        return [text for text in self._errors if not any(part in text for part in self._forgiven)]

    def forgive(self, part=""):
        """Leave out the errors that have this in their text."""
        self._forgiven.append(part)

    @property
    def screen(self):
        return self.page.evaluate("document.body.dataset.screen")

    @property
    def notices(self):
        return self.page.locator("#notices p")

    @property
    def held(self):
        """The buttons that look pressed, after the next frame."""
        self.wait(16)
        keys = "buttons => buttons.map((button) => button.dataset.key)"
        return set(self.page.eval_on_selector_all(".down", keys))

    def reaches(self, screen=None):
        """Wait for a screen or, with no name, for the first."""
        value = f"={screen}" if screen else ""
        self.page.wait_for_selector(f"body[data-screen{value}]", state="attached")

    def reload(self):
        self.page.reload()
        self.reaches()

    def wait(self, ms):
        self.page.evaluate(f"time.pass({ms})")

    def press(self, button):
        self.page.keyboard.down(KEYS[button])

    def release(self, button):
        self.page.keyboard.up(KEYS[button])

    def tap(self, *buttons):
        script.tap(self, *buttons)

    def image(self):
        url = self.page.evaluate("document.querySelector('canvas').toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2])))

    def shows(self, handheld):
        picture = handheld.image()
        return same_picture(self.image().resize(picture.size, Image.Resampling.NEAREST), picture)

    def open_sheet(self):
        self.page.get_by_label("Keys and saves").click()

    def download(self):
        self.open_sheet()
        button = self.page.get_by_role("button", name="Download").first
        if BROWSER == "firefox":
            # It tells Playwright nothing of a download that the page itself has made.
            path = Path(DOWNLOADS.name, "pocketwell-saves.bin")
            path.unlink(missing_ok=True)
            button.click()
            for _ in range(3000):
                if path.exists() and path.stat().st_size:
                    break
                self.page.wait_for_timeout(20)
        else:
            with self.page.expect_download() as download:
                button.click()
            path = download.value.path()
        self.page.keyboard.press("Escape")
        return path.read_bytes()

    def upload(self, name, data):
        self.open_sheet()
        file = {"name": name, "mimeType": "", "buffer": data}
        if BROWSER == "firefox":
            # It tells Playwright nothing of a second file chooser in a row, on any page.
            self.page.set_input_files("#file", file)
        else:
            with self.page.expect_file_chooser() as chooser:
                self.page.get_by_role("button", name="Upload").click()
            chooser.value.set_files(file)
        self.page.wait_for_selector("#sheet", state="hidden")

    def swap(self, row=0):
        self.open_sheet()
        self.page.get_by_role("button", name="Swap").nth(row).click()


class TouchTab(Tab):
    """A tab whose buttons are pressed by fingers, one for each.

    Playwright has no fingers in Firefox, so there the page is sent pointer events.
    """

    def __init__(self, page):
        super().__init__(page)
        self._devtools = BROWSER != "firefox" and page.context.new_cdp_session(page)
        self._fingers = {}

    def press(self, button, point=None):
        self._fingers[button] = {"id": list(KEYS).index(button), **(point or self.centre(button))}
        self._touch("touchStart", "pointerdown", [self._fingers[button]])

    def slide(self, button, point):
        """Move the finger that began on a button."""
        self._fingers[button] |= point
        self._touch("touchMove", "pointermove", [self._fingers[button]])

    def release(self, button):
        self._touch("touchEnd", "pointerup", [self._fingers.pop(button)])

    def cancel(self):
        """The system takes the fingers away, as it does for a call or a swipe from the edge."""
        fingers, self._fingers = self._fingers, {}
        self._touch("touchCancel", "pointercancel", [*fingers.values()])

    def centre(self, button):
        return self.page.evaluate(
            """(key) => {
              const box = document.querySelector(`[data-key=${key}]`).getBoundingClientRect();
              return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
            }""",
            button,
        )

    def _touch(self, kind, event, changed):
        if self._devtools:
            points = changed if kind == "touchEnd" else [*self._fingers.values()]
            self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            return
        self.page.evaluate(
            """([type, fingers]) => fingers.forEach(({ id, x, y }) => {
              const facts = { pointerId: id, pointerType: "touch", clientX: x, clientY: y };
              const event = new PointerEvent(type, { ...facts, bubbles: true });
              document.elementFromPoint(x, y).dispatchEvent(event);
            })""",
            [event, changed],
        )


class Pair:
    """A tab and the shim's handheld, which get the same keys at the same times.

    To a script and to `menus` it is one handheld. Its `image` fails if the two pictures differ.
    """

    def __init__(self, tab, handheld):
        self.tab, self.handheld = tab, handheld

    def __getattr__(self, name):
        return getattr(self.handheld, name)

    def wait(self, ms):
        self.tab.wait(ms)
        self.handheld.wait(ms)

    def press(self, key):
        self.tab.press(key)
        self.handheld.press(key)

    def release(self, key):
        self.tab.release(key)
        self.handheld.release(key)

    def tap(self, *keys):
        self.tab.tap(*keys)
        self.handheld.tap(*keys)
        if keys:
            self.image()

    def image(self):
        assert self.tab.shows(self.handheld), f"{self.tab.screen} is not the shim's {self.screen}"
        return self.handheld.image()
