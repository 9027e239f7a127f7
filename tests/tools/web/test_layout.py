"""The page in windows and on phones of every size."""

import io

import pytest
from PIL import Image

from support.runtimes.browser import IN_A_NAMED_BROWSER, phone

pytestmark = IN_A_NAMED_BROWSER

NEEDED = "#cross, .round, #pause, #model, #tools button, canvas"
# Whether each is wholly in the window, and is what a finger meets across its middle.
IN_REACH = """(parts) => parts.filter((part) => {
  const { left, right, top, bottom, width, height } = part.getBoundingClientRect();
  const met = [0.2, 0.5, 0.8].map((share) =>
    document.elementFromPoint(left + width / 2, top + height * share));
  const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
  return !(inside && Math.min(width, height) >= 44 && met.every((each) => part.contains(each)));
}).map((part) => part.id || part.className)"""
#: The least that the screen takes, by the size of the window.
WINDOWS = {(1280, 580): 480, (960, 950): 720, (683, 650): 440, (760, 950): 480, (700, 500): 380}
PHONES = {(390, 664): 360, (320, 454): 240, (568, 280): 240}


def resize(tab, width, height):
    """Returns a screenshot, which also waits for the layout."""
    tab.page.set_viewport_size({"width": width, "height": height})
    tab.page.screenshot(clip={"x": 0, "y": 0, "width": 1, "height": 1})
    shot = tab.page.screenshot()
    tab.forgive("inline style")  # Playwright adds one for a screenshot, and the page refuses it.
    return Image.open(io.BytesIO(shot)).convert("RGB")


@pytest.mark.parametrize(
    ("options", "sizes"), [({}, WINDOWS), (phone(390, 664, 2), PHONES)], ids=["computer", "phone"]
)
def test_the_screen_uses_the_room_and_every_button_is_in_reach(visit, options, sizes):
    tab = visit(**options)
    ratio = options.get("device_scale_factor", 1)
    picture = tab.image().convert("RGB").resize((240, 240), Image.Resampling.NEAREST)
    for size, least in sizes.items():
        shot = resize(tab, *size)
        screen = tab.page.locator("canvas").bounding_box()
        assert screen["width"] >= least, size
        assert tab.page.eval_on_selector_all(NEEDED, IN_REACH) == [], size
        if not options:
            legend = tab.page.locator("#legend").bounding_box()
            assert screen["y"] + screen["height"] < legend["y"] <= size[1] - legend["height"] + 1
        if least * ratio % picture.width == 0:
            side = least * ratio
            enlarged = picture.resize((side, side), Image.Resampling.NEAREST).tobytes()
            left, top = int(screen["x"] * ratio), int(screen["y"] * ratio)
            corners = [(x, y) for x in (left, left + 1) for y in (top, top + 1)]
            crops = [shot.crop((x, y, x + side, y + side)).tobytes() for x, y in corners]
            assert enlarged in crops, size


def test_on_a_phone_a_notice_covers_nothing(visit):
    tab = visit("#game=chess", **phone(390, 664, 2))
    for size in PHONES:
        resize(tab, *size)
        assert tab.notices.is_visible()
        assert tab.page.eval_on_selector_all(f"{NEEDED}, #notices .close", IN_REACH) == [], size
