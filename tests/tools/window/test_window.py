"""The window's events, on SDL's dummy screen, with the firmware or a program that logs keys."""

import ctypes

import numpy as np
import psutil
import pygame
import pytest
from PIL import Image
from pocketwell.models.controls import Controls
from pocketwell.models.devices import DEVICES
from pocketwell.models.speaker import RATE
from pocketwell.window import case, loop, system
from pocketwell.window.shape import BANK, BUTTONS, PANEL, Placement
from pygame._sdl2 import controller
from pygame.event import Event

from engine.game import BANKED
from support import menus
from support.handheld import Handheld, drive_with

PROGRAM = """
    from hw.handheld import Handheld
    from hw.profile import KEYS

    console = Handheld()
    console.screen = console.saves = console
    console.settings = bytearray(24)
    console.name = "home"
    console.redraw = lambda: None
    console.log = []
    while True:
        now = console.clock.now()
        while console.buttons.poll(now):
            sign = "+" if console.buttons.pressed else "-"
            console.log.append(sign + KEYS[console.buttons.key])
            if console.log[-1] == "+pause" and console.name == "play":
                console.name = "pause"
"""


class Desk:
    """A window whose wall clock moves only when the test says so."""

    def __init__(self, handheld, monkeypatch):
        self.wall_ms = 0
        monkeypatch.setattr(loop, "_wall_ms", lambda: self.wall_ms)
        self.handheld = handheld
        self.console = self.handheld.console
        self.window = loop.Window(self.handheld)
        self.window.step()

    def send(self, *events):
        """Post the events in one bunch, and return what the firmware makes of them."""
        self.console.log = []
        for event in events:
            pygame.event.post(event)
        self.window.step()
        self.handheld.wait(20)
        return " ".join(self.console.log)

    def type(self, *names):
        for name in names:
            self.send(down(name), up(name))

    def click(self, part, **more):
        kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        return self.send(*(self.mouse(kind, part, **more) for kind in kinds))

    def at(self, part):
        return self.window.view.place.pixels(part).center

    def mouse(self, kind, part, **more):
        return Event(kind, {"pos": self.at(part), "button": 1, "touch": False} | more)

    def finger(self, kind, number, part):
        (x, y), (width, height) = self.at(part), self.window.window.size
        return Event(kind, touch_id=1, finger_id=number, x=x / width, y=y / height)

    def color(self, point):
        return self.window.window.get_surface().get_at(point)


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return drive_with(tmp_path_factory.mktemp("drive"), PROGRAM)


@pytest.fixture
def open_desk(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    system.find_screen()
    yield lambda **options: Desk(Handheld(**options), monkeypatch)
    controller.quit()  # pygame.quit leaves it marked as started.
    pygame.quit()


@pytest.fixture
def desk(open_desk, root):
    return open_desk(root=root)


def key(kind, name, mod=0):
    code = pygame.key.key_code(name)
    place = getattr(pygame, f"KSCAN_{name.upper()}", 1000 + code)
    return Event(kind, key=code, scancode=place, mod=mod)


def down(name):
    return key(pygame.KEYDOWN, name)


def up(name):
    return key(pygame.KEYUP, name)


def test_each_key_works_its_contact(desk):
    contacts = {
        "left": ("left", "a"),
        "right": ("right", "d"),
        "up": ("up", "w", "x"),
        "down": ("down", "s"),
        "drop": ("space", "return", "enter"),
        "back": ("z", "escape"),
        "hold": ("c", "left shift", "right shift"),
        "pause": ("p",),
    }
    for contact, names in contacts.items():
        for name in names:
            assert desk.send(down(name), up(name)) == f"+{contact} -{contact}"


@pytest.mark.parametrize(
    ("screen", "name", "events"),
    [
        ("play", "escape", "+pause -pause"),
        ("pause", "escape", "+back -back"),
        ("practice", "escape", "+pause -pause"),
        ("practice", "return", ""),
        ("play", "return", ""),
        ("play", "h", "+pause -pause +hold -hold"),
        ("ready", "h", "+hold -hold"),
        ("pause", "h", "+hold -hold"),
        ("home", "h", ""),
    ],
)
def test_keys_that_depend_on_the_screen(desk, screen, name, events):
    desk.console.name = screen
    assert desk.send(down(name), up(name)) == events


def test_a_contact_stays_closed_until_its_last_key_is_up(desk):
    assert desk.send(down("left"), down("a"), up("left")) == "+left"
    assert desk.send(up("a")) == "-left"


def test_taps_that_arrive_in_a_bunch_all_count(desk):
    assert desk.send(*[down("d"), up("d")] * 3) == "+right -right +right -right +right -right"


def test_the_system_s_shortcuts_press_nothing(desk):
    assert desk.send(key(pygame.KEYDOWN, "c", pygame.KMOD_LCTRL), up("c")) == ""


@pytest.mark.parametrize(
    ("letters", "places", "contacts"),
    [
        ("цфыв", "W A S D", "+up +left +down +right"),
        ("zqsd", "W A S D", "+up +left +down +right"),
        (",aoe", "W A S D", "+up +left +down +right"),
        ("wsz", "COMMA SEMICOLON SLASH", ""),
    ],
    ids=["Russian", "AZERTY", "Dvorak", "Dvorak's own W, S and Z"],
)
def test_keys_go_by_their_places(desk, letters, places, contacts):
    events = [
        Event(pygame.KEYDOWN, key=ord(letter), scancode=getattr(pygame, f"KSCAN_{place}"), mod=0)
        for letter, place in zip(letters, places.split(), strict=True)
    ]
    assert desk.send(*events) == contacts


def test_prompts_name_the_keys_or_the_gamepad_s_buttons(desk):
    assert desk.console.buttons.labels[4:] == ("Space", "Z", "C", "P")
    desk.send(Event(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=0))
    assert desk.console.buttons.labels[4:] == ("A", "B", "Y", "Start")
    desk.send(down("left"))
    assert desk.console.buttons.labels[4] == "Space"


@pytest.mark.parametrize(("part", "button"), [(PANEL, 1), (PANEL, 3), (BUTTONS["drop"], 1)])
def test_a_sleeping_screen_says_so_and_a_click_only_wakes_it(open_desk, part, button):
    desk = open_desk(frame_ms=1000)
    desk.handheld.wait_until(lambda: not desk.handheld.panel.awake, 100_000, 1000)
    desk.handheld.clock.frame_ms = 1
    desk.send()
    glass = desk.window.window.get_surface().subsurface(desk.window.view.place.panel)
    words = pygame.image.tobytes(case.sleeping_panel(glass.get_size()), "RGB")
    assert pygame.image.tobytes(glass, "RGB") == words and max(words) > 100
    desk.click(part, button=button)
    desk.handheld.wait(50)
    assert (desk.handheld.panel.awake, desk.handheld.screen) == (True, "home")


@pytest.mark.parametrize(("part", "button"), [(PANEL, 1), (BANK, 1), (PANEL, 3)])
def test_any_click_ends_the_demo(open_desk, part, button):
    desk = open_desk()
    menus.choose(desk.handheld, "Fusegrain", "Demo")
    assert desk.handheld.screen == "demo"
    desk.click(part, button=button)
    assert desk.handheld.screen == "ready"


@pytest.mark.parametrize("kind", [pygame.WINDOWFOCUSLOST, pygame.WINDOWSIZECHANGED])
def test_losing_focus_or_resizing_pauses_once_and_releases_everything(desk, kind):
    desk.console.name = "play"
    desk.send(down("left"), desk.mouse(pygame.MOUSEBUTTONDOWN, BUTTONS["down"]))
    assert desk.send(Event(kind), Event(kind)) == "-left -down +pause -pause"
    assert desk.send(up("left"), desk.mouse(pygame.MOUSEMOTION, BUTTONS["down"])) == ""


def test_the_mouse_works_each_button_and_not_the_panel(desk):
    click = desk.click
    for name, place in BUTTONS.items():
        assert click(place) == f"+{name} -{name}"
    assert click(PANEL) == ""
    assert click(BUTTONS["drop"], button=3) == ""
    assert click(BUTTONS["drop"], touch=True) == ""


def test_two_fingers_hold_two_buttons_and_slide_only_onto_the_cross(desk):
    touch, slide = pygame.FINGERDOWN, pygame.FINGERMOTION
    both = (desk.finger(touch, 0, BUTTONS["left"]), desk.finger(touch, 1, BUTTONS["back"]))
    assert desk.send(*both) == "+left +back"
    assert desk.send(desk.finger(slide, 0, BUTTONS["down"])) == "-left +down"
    assert desk.send(desk.finger(slide, 1, BUTTONS["drop"])) == "-back"
    assert desk.send(desk.finger(pygame.FINGERUP, 0, PANEL)) == "-down"


def test_the_clock_follows_the_wall_but_waits_out_a_stall(desk):
    start = desk.handheld.clock.now
    for wall_ms, handheld_ms in ((100, 100), (60_100, 350), (60_110, 360)):
        desk.wall_ms = wall_ms
        desk.window.step()
        assert desk.handheld.clock.now - start == handheld_ms


def test_the_panel_shows_dimming_and_sleep(desk):
    desk.console.panel.clear(1)
    while desk.console.panel.flush():
        pass
    levels = []
    for change in (
        lambda: None,
        lambda: desk.console.panel.set_brightness(1),
        desk.console.panel.sleep,
    ):
        change()
        desk.send()
        levels.append(desk.color(desk.at(PANEL.move(0, -50))).g)
    assert levels[0] > 200 > 120 > levels[1] > 60 > 10 > levels[2]


def test_a_held_button_looks_pressed(desk):
    x, y = desk.at(BUTTONS["drop"])
    point = (x, y + 7 * desk.window.view.place.scale)
    before = desk.color(point)
    desk.send(down("space"))
    assert desk.color(point).r < before.r
    desk.send(up("space"))
    assert desk.color(point) == before


@pytest.mark.parametrize(("size", "scale"), [((10, 10), 1), ((500, 700), 3), ((1920, 1000), 4)])
def test_the_scale_is_whole(size, scale):
    assert Placement.within(size).pixels(PANEL).size == (128 * scale, 128 * scale)


def test_the_piezo_is_heard_at_its_pitch_and_loudness(desk, monkeypatch):
    chunks, make = [], pygame.mixer.Sound
    monkeypatch.setattr(pygame.mixer, "Sound", lambda buffer: chunks.append(buffer) or make(buffer))
    peaks = []
    for duty in (0x8000, 0x800):
        desk.console.buzzer.tone(1000, duty)
        desk.handheld.wait(200)
        # The mixer plays in real time, so empty it. The first stop starts any chunk that is queued.
        pygame.mixer.stop()
        pygame.mixer.stop()
        chunks.clear()
        desk.send()
        _, steady = chunks  # The first fades from the loudness before.
        samples = np.frombuffer(steady, np.int16)
        assert np.abs(np.fft.rfft(samples)).argmax() * RATE / len(samples) == 1000
        peaks.append(samples.max())
    assert peaks[1] / peaks[0] == pytest.approx(0.1, abs=0.01)


def test_closing_the_window_pauses_first(desk):
    desk.console.name = "play"
    pygame.event.post(Event(pygame.QUIT))
    assert not desk.window.step()
    assert desk.console.name == "pause"


def test_a_gamepad_s_buttons_and_stick_work_the_contacts(desk):
    def tilt(value):
        axis = pygame.CONTROLLER_AXIS_LEFTX
        return Event(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value)

    button = {"instance_id": 0, "button": pygame.CONTROLLER_BUTTON_A}
    assert desk.send(Event(pygame.CONTROLLERBUTTONDOWN, button)) == "+drop"
    assert desk.send(Event(pygame.CONTROLLERBUTTONUP, button)) == "-drop"
    assert desk.send(tilt(-25_000), tilt(-15_000), tilt(-25_000)) == "+left"
    assert desk.send(tilt(30_000), tilt(0)) == "-left +right -right"


def test_a_gamepad_can_be_plugged_in_and_unplugging_it_pauses(desk):
    # pygame does not offer SDL's virtual gamepads, so they come from the library that it loaded.
    maps = getattr(psutil.Process(), "memory_maps", list)()
    paths = [each.path for each in maps if "libSDL2-2" in each.path]
    if not paths:
        pytest.skip("SDL's library is found by its name on Linux")
    sdl = ctypes.CDLL(paths[0])
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")  # No dummy window has focus.
    desk.console.name = "play"
    index = sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)  # A game controller, its axes and buttons.
    gamepad = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
    desk.send()
    sdl.SDL_JoystickSetVirtualButton(gamepad, pygame.CONTROLLER_BUTTON_DPAD_LEFT, 1)
    assert desk.send() == "+left"
    sdl.SDL_JoystickDetachVirtual(index)
    assert desk.send() == "-left +pause -pause"


def test_escape_pauses_and_resumes_and_the_buttons_say_what_they_do(open_desk):
    desk = open_desk()
    controls = Controls(desk.handheld)
    for keys, screen, labels in (
        ((), "home", {"Select", "Back"}),
        (("return", "return"), "play", {"Turn", "Turn back", "Drop", "Pause"}),
        (("escape",), "pause", {"Guide", "Resume"}),
        (("escape",), "play", {"Turn"}),
    ):
        desk.type(*keys)
        assert desk.handheld.screen == screen
        assert labels <= set(controls.labels())


@pytest.mark.parametrize(("mode", "label"), [("Start", "Stop & Bank"), ("Easy", "Give Up")])
def test_the_stop_button_ends_a_run_without_pausing(open_desk, mode, label):
    desk = open_desk()
    controls = Controls(desk.handheld)
    desk.click(BANK)
    assert (desk.handheld.screen, controls.stop_label()) == ("home", "")
    menus.start(desk.handheld, "Fusegrain", mode)
    assert controls.stop_label() == label
    desk.click(BANK)
    assert (desk.handheld.screen, desk.console.run.game.over) == ("result", BANKED)


@pytest.mark.parametrize(
    "options",
    [{"device": name} for name in DEVICES]
    + [{"settings": 'POCKETWELL_SDA = "GP16"\nPOCKETWELL_SCL = "GP17"\nPOCKETWELL_ROTATION = 270'}],
    ids=[*DEVICES, "settings"],
)
def test_each_device_plays_in_the_window(open_desk, options):
    desk = open_desk(**options)
    desk.type("space", "space")
    desk.window.step()
    assert desk.handheld.screen == "play"
    glass = desk.window.window.get_surface().subsurface(desk.window.view.place.panel)
    assert desk.window.window.get_surface().get_rect().contains(desk.window.view.place.case)
    width, height = desk.handheld.image().size
    assert glass.get_width() / glass.get_height() == pytest.approx(width / height, abs=0.01)
    shown = Image.frombytes("RGB", glass.get_size(), pygame.image.tobytes(glass, "RGB"))
    small = [
        np.array(picture.convert("RGB").resize((32, 32), Image.Resampling.BOX), int)
        for picture in (shown, desk.handheld.image())
    ]
    assert np.abs(small[0] - small[1]).max() < 40 < np.ptp(small[1])
