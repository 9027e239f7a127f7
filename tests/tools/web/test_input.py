"""Keys, fingers and gamepads on the page, its sound, and the browser's interruptions."""

from playwright.sync_api import expect
from pytest import approx

from support import menus
from support.runtimes.browser import BROWSER, IN_A_NAMED_BROWSER, TOUCH_LABELS, Pair, phone, twin

pytestmark = IN_A_NAMED_BROWSER

GAMEPAD = """
  window.pad = { index: 0, id: "Pad", mapping: "standard", axes: [0, 0, 0, 0] };
  pad.buttons = Array(17).fill({ pressed: false });
  navigator.getGamepads = () => [null, { ...pad, timestamp: time.now }];
"""
# An Xbox pad as Linux reports it. Its triggers are the axes that rest at -1.
RAW_GAMEPAD = f"""{GAMEPAD}
  Object.assign(pad, {{ mapping: "", axes: [0, 0, -1, 0, 0, -1, 0, 0] }}).buttons.length = 11;
"""
# Notes each pitch that is given to an oscillator, and the greatest gain.
PITCHES = """
  window.pitches = [];
  const { setValueAtTime } = AudioParam.prototype;
  AudioParam.prototype.setValueAtTime = function (hertz, when) {
    pitches.push(hertz);
    return setValueAtTime.call(this, hertz, when);
  };
  const { setTargetAtTime } = AudioParam.prototype;
  AudioParam.prototype.setTargetAtTime = function (gain, ...rest) {
    window.loudest = Math.max(window.loudest ?? 0, gain);
    return setTargetAtTime.call(this, gain, ...rest);
  };
  AudioContext = class extends AudioContext { constructor() { super(); window.audio = this; } };
  // On a computer with no sound card, Firefox never starts a context.
  if (navigator.userAgent.includes("Firefox")) {
    Object.defineProperty(AudioContext.prototype, "state", { value: "running" });
  }
"""


def test_the_windows_keys_work_their_buttons_and_none_sticks(visit):
    tab = visit()
    keyboard = tab.page.keyboard
    menus.choose(Pair(tab, twin()), "Hardware Test")
    assert tab.screen == "hardware"
    keys = {"ArrowLeft": "left", "ArrowRight": "right", "ArrowUp": "up", "ArrowDown": "down"}
    keys |= {"Escape": "back", "x": "up", "A": "left", "Shift": "hold", "Enter": "drop"}
    for key, button in keys.items():
        keyboard.down(key)
        assert tab.held == {button}
        keyboard.up(key)
    keyboard.down("Control")
    keyboard.down("c")
    assert tab.held == set()
    keyboard.up("Control")
    tab.press("left")
    keyboard.down("Meta")  # macOS reports no release while this is down.
    assert tab.held == set()


def test_keys_go_by_their_places_and_are_named_as_the_layout_has_them(visit):
    tab = visit(before="delete Navigator.prototype.keyboard")
    send = "([type, code, key]) => dispatchEvent(new KeyboardEvent(type, { code, key }))"
    for place, typed, button in zip("WASD", "zqsd", ("up", "left", "down", "right"), strict=True):
        tab.page.evaluate(send, ["keydown", f"Key{place}", typed])
        assert tab.held == {button}
        tab.page.evaluate(send, ["keyup", f"Key{place}", typed])
    tab.reload()
    assert tab.page.locator(".arm").all_inner_texts() == list("ZQDS")
    assert "W" in tab.page.locator("#legend kbd").all_inner_texts()

    layout = "{ getLayoutMap: async () => new Map([['KeyZ', ';'], ['KeyC', 'j'], ['KeyP', 'l']]) }"
    tab = visit(before=f"Object.defineProperty(navigator, 'keyboard', {{ value: {layout} }})")
    expect(tab.page.locator(".hold kbd")).to_have_text("J")
    Pair(tab, twin(labels=("Space", ";", "J", "L"))).tap("drop", "hold")


def test_in_play_keys_reach_only_the_game_and_elsewhere_they_work_the_page(visit):
    tab = visit()
    keyboard, switch = tab.page.keyboard, tab.page.get_by_role("switch")
    tab.tap("drop", "drop")
    keyboard.press("Tab")
    switch.focus()
    tab.press("drop")
    assert tab.held == {"drop"}
    tab.release("drop")
    keyboard.press("Tab")
    expect(tab.page.get_by_role("application")).to_be_focused()
    expect(switch).not_to_be_checked()

    tab.tap("pause")
    keyboard.press("Tab")
    keyboard.press("Enter")
    expect(tab.page.locator("#devices")).to_be_visible()
    keyboard.press("Escape")
    switch.focus()
    keyboard.press("Space")
    expect(switch).to_be_checked()
    tab.tap("down", "up", "drop")  # Any key of the handheld's takes the focus back.
    expect(switch).to_be_checked()
    assert tab.screen != "home"
    tab.forgive("404")  # The list of downloads.


def test_a_touch_gives_the_site_in_a_frame_the_focus(visit, address):
    tab = visit("licences.txt", starts=False, **phone(390, 664, 1))
    tab.page.evaluate(
        """(src) => {
          const frame = Object.assign(document.createElement("iframe"), { src });
          frame.style = "position: fixed; inset: 0; width: 100%; height: 100%; border: 0";
          document.body.append(frame);
        }""",
        address,
    )
    body = tab.page.frame_locator("iframe").locator("body[data-screen]")
    assert not body.evaluate("() => document.hasFocus()")
    if BROWSER == "firefox":  # Playwright has no fingers there.
        body.dispatch_event("pointerdown", {"pointerType": "touch"})
    else:
        body.locator("canvas").tap()
    assert body.evaluate("() => document.hasFocus()")
    tab.page.keyboard.press("Enter")
    assert body.evaluate("(body) => (time.pass(50), body.dataset.screen)") == "ready"


def test_prompts_name_the_keys_or_the_buttons_as_the_player_changes_between_them(visit):
    tab = visit(before=GAMEPAD)
    tab.tap("drop", "hold")
    for labels, use in (
        (TOUCH_LABELS, "pad.buttons[10] = { pressed: true }"),
        (("Space", "Z", "C", "P"), "dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyM' }))"),
    ):
        tab.page.evaluate(use)
        tab.wait(50)
        shim = twin(labels=labels)
        shim.tap("drop", "hold")
        assert tab.shows(shim)
        caps = [tab.page.locator(f"{cap} kbd") for cap in (".drop", ".back", ".hold", "#pause")]
        assert tuple(cap.inner_text() for cap in caps) == labels


def test_the_legend_follows_a_remap(visit):
    pair = Pair(visit(), twin())
    menus.choose(pair, "Settings", "Controls", "Buttons", "Turn")
    pair.tap("hold")
    legend = pair.tab.page.locator("#legend").inner_text().split()
    assert legend[legend.index("C") + 1] == "turn"
    assert legend[legend.index("↑") + 1] == "hold"


def test_a_gamepad_with_no_standard_layout_steers_and_is_named(visit):
    tab = visit(before=RAW_GAMEPAD)
    assert tab.held == set()
    expect(tab.notices).to_contain_text("does not know the gamepad “Pad”")
    for change, held in (
        ("pad.axes[6] = -1", {"left"}),
        ("pad.axes[6] = 0; pad.axes[7] = 1", {"down"}),
        ("pad.axes[7] = 0; pad.buttons[9] = pad.buttons[10] = { pressed: true }", set()),
        ("pad.buttons[7] = { pressed: true }", {"pause"}),
    ):
        tab.page.evaluate(change)
        assert tab.held == held


def test_a_gamepad_works_the_buttons(visit):
    tab = visit(before=GAMEPAD)
    for index, held, screen in ((0, "drop", "ready"), (0, "drop", "play"), (9, "pause", "pause")):
        tab.page.evaluate(f"pad.buttons[{index}] = {{ pressed: true }}")
        assert (tab.held, tab.screen) == ({held}, screen)
        tab.page.evaluate(f"pad.buttons[{index}] = {{ pressed: false }}; time.pass(50)")
    for axes, held in (([-0.9, 0.2], {"left"}), ([0, 1], {"down"}), ([0.1, 0], set())):
        tab.page.evaluate(f"pad.axes = {axes}")
        assert tab.held == held


def test_two_thumbs_play_and_neither_scrolls_nor_zooms(visit):
    tab = visit(**phone(844, 340, 1))
    tab.tap("drop", "drop")
    assert tab.page.locator(".round span").all_text_contents() == [
        *("Hold", "Turn back", "Turn", "Drop")
    ]
    tab.press("left")
    tab.press("back")
    assert tab.held == {"left", "back"}
    tab.slide("left", tab.centre("down"))
    tab.slide("back", tab.centre("drop"))
    assert tab.held == {"down", "back"}
    tab.slide("left", {"x": 2, "y": 170})
    tab.slide("back", {"x": 840, "y": 2})
    tab.release("back")
    assert tab.held == {"left"}
    tab.cancel()
    assert tab.held == set()
    view = "[visualViewport.scale, visualViewport.pageLeft, visualViewport.pageTop]"
    assert tab.page.evaluate(view) == [1, 0, 0]

    tab.press("right")
    tab.page.set_viewport_size({"width": 390, "height": 664})
    tab.reaches("pause")
    assert tab.held == set()


def test_keys_that_wait_out_a_stall_act_at_their_own_times(visit):
    pair = Pair(visit(), twin())
    pair.tap("down", "drop", "drop")
    pair.wait(100)
    tab, shim = pair.tab, pair.handheld
    # A key that is held for this long repeats. Delivered together, its events would make a tap.
    tab.page.evaluate("time.now += 240; time.lag = 240")
    tab.press("left")
    tab.page.evaluate("time.lag = 20")
    tab.release("left")
    tab.page.evaluate("time.lag = 0")
    tab.wait(20)
    before = shim.console.run.game.x
    shim.press("left")
    shim.wait(220)
    shim.release("left")
    shim.wait(40)
    assert shim.console.run.game.x < before - 1
    assert tab.shows(shim)


def test_hiding_pauses_and_neither_kind_of_sleep_hangs(visit):
    tab = visit()
    tab.tap("drop", "drop")
    tab.page.evaluate("time.now += 8 * 3600 * 1000; time.pass(16)")  # The computer slept.
    assert tab.screen == "play"
    tab.press("down")
    tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert tab.screen == "pause"  # With no frame, as a hidden tab gets none.
    assert tab.held == set()

    light = "Number(document.querySelector('canvas').style.opacity)"
    tab.page.evaluate("for (let i = 0; i < 460; i++) { time.now += 200; time.pass(0); }")
    assert tab.page.evaluate(light) == 0
    tab.page.get_by_text("Asleep").click()
    tab.wait(200)
    assert (tab.page.evaluate(light), tab.screen) == (1, "pause")
    expect(tab.page.get_by_text("Asleep")).to_be_hidden()
    tab.tap("drop")
    assert tab.screen == "play"


def test_any_touch_or_key_ends_the_demo(visit):
    pair = Pair(visit(), twin())
    tab = pair.tab
    menus.choose(pair, "Fusegrain", "Demo")
    for end in (lambda: tab.page.mouse.click(5, 5), lambda: tab.page.keyboard.press("m")):
        assert tab.screen == "demo"
        end()
        tab.wait(50)
        assert tab.screen == "ready"
        tab.tap("drop")


def test_it_sounds_the_shims_tones_until_it_is_muted(visit):
    pair = Pair(visit(before=PITCHES), twin())
    page = pair.tab.page
    pair.tap("drop", "drop")
    page.wait_for_function("() => window.audio?.state === 'running'", polling=20)
    page.evaluate("pitches.length = 0")
    pair.tones.clear()
    pair.tap("up", "drop")
    pair.wait(500)
    heard = page.evaluate("pitches.splice(0)")
    assert heard == [tone.hertz for tone in pair.tones if tone.hertz] != []

    loudness = max(tone.loudness for tone in pair.tones)
    assert page.evaluate("loudest") == approx(0.1 * loudness)

    page.get_by_label("Mute").click()
    pair.tap("up", "drop")  # Space is not taken by the button that was clicked.
    assert page.evaluate("pitches") == []
    pair.tab.reload()
    assert page.get_by_label("Mute").get_attribute("aria-pressed") == "true"
