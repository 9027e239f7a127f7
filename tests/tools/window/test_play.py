"""`pocketwell play` in a real window, on a screen of its own under Xvfb."""

import os
import subprocess
import sys
import time
from datetime import datetime

import pytest
from PIL import Image, ImageGrab
from pocketwell.window.shape import BUTTONS, Placement

from support.handheld import Handheld, rows
from support.programs import needed

PLAY = [sys.executable, "-P", "-m", "pocketwell", "play", "--seed", "0"]
TIMEOUT_S = 60

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs X11")


def environment(home, **more):
    """No screen, no sound and no saves but those of the test."""
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    kept = {name: value for name, value in os.environ.items() if name not in hidden}
    return kept | {"XDG_DATA_HOME": str(home), "SDL_AUDIODRIVER": "dummy"} | more


def eventually(probe):
    deadline = time.monotonic() + TIMEOUT_S
    while not (found := probe()):
        assert time.monotonic() < deadline, "the window never got there"
        time.sleep(0.03)
    return found


class Desktop:
    def __init__(self, display, home):
        self.display = display
        self.env = environment(home, DISPLAY=display)
        self.process = None

    def open(self):
        self.process = subprocess.Popen(PLAY, env=self.env, stderr=subprocess.PIPE, text=True)
        self.window = eventually(self._find_window)
        self.xdotool("windowmove", self.window, 0, 0, "windowfocus", self.window)

    def close(self):
        self.process.terminate()
        _, errors = self.process.communicate(timeout=TIMEOUT_S)
        assert (self.process.returncode, errors) == (0, "")

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True).stdout.strip()

    def place(self):
        size = self.xdotool("getwindowgeometry", self.window).split()[-1]
        return Placement.within(tuple(map(int, size.split("x"))))

    def panel(self):
        area = self.place().panel
        shot = ImageGrab.grab((*area.topleft, *area.bottomright), xdisplay=self.display)
        return shot.convert("L").point(lambda level: 255 * (level > 50))

    def shows(self, handheld):
        """Wait for the picture that the shim gives, with every pixel a crisp square."""

        def same():
            seen = self.panel()
            return rows(seen) == rows(handheld.image().resize(seen.size, Image.Resampling.NEAREST))

        eventually(same)

    def _find_window(self):
        assert self.process.poll() is None, self.process.stderr.read()
        return self.xdotool("search", "--onlyvisible", "--class", "pocketwell")


@pytest.fixture
def desktop(tmp_path):
    for name in ("Xvfb", "xdotool"):
        needed(name, "the window is tried on a screen of its own")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "800x800x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        desktop = Desktop(f":{int(server.stdout.readline())}", tmp_path)
        yield desktop
        if desktop.process and desktop.process.poll() is None:
            desktop.process.kill()
            desktop.process.communicate()
        server.terminate()


def test_an_azerty_game_by_keys_and_mouse_outlives_its_window(desktop, tmp_path):
    subprocess.run([needed("setxkbmap", "it sets the layout"), "fr"], env=desktop.env, check=True)
    twin = Handheld(calendar=datetime.now())
    twin.console.buttons.labels = ("<", ">", "^", "v", "Space", "W", "C", "P")
    twin.console.screen.redraw()
    twin.wait(1)
    desktop.open()
    desktop.shows(twin)

    desktop.xdotool("mousemove", *desktop.place().pixels(BUTTONS["down"]).center, "click", 1)
    twin.tap("down")
    desktop.shows(twin)

    desktop.xdotool("key", "z", "z", "s", "Return")  # AZERTY has Z where the US has W.
    twin.tap("up", "up", "down", "drop")
    desktop.shows(twin)

    second = subprocess.run(PLAY, env=desktop.env, capture_output=True, text=True, timeout=60)
    assert second.returncode == 1
    assert "another Pocketwell is using it" in second.stderr

    saves = tmp_path / "pocketwell" / "saves.bin"
    desktop.xdotool("key", "Return")
    twin.tap("drop")
    twin.wait(200)
    desktop.shows(twin)
    started = saves.read_bytes()
    desktop.xdotool("key", "space")
    twin.tap("drop")
    twin.wait(500)
    eventually(lambda: saves.read_bytes() != started)

    desktop.xdotool("windowsize", desktop.window, 400, 500)
    twin.tap("pause")
    desktop.shows(twin)
    assert desktop.place().scale == 2
    desktop.close()

    again = Handheld(nvm=saves.read_bytes())
    again.tap("drop")
    again.wait(1000)
    assert again.state() == twin.state()


def test_with_no_screen_it_points_to_run(tmp_path):
    env = environment(tmp_path, SDL_VIDEODRIVER="x11,offscreen")
    done = subprocess.run(PLAY, env=env, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "no screen" in done.stderr
    assert "pocketwell run" in done.stderr
    assert list(tmp_path.iterdir()) == []
