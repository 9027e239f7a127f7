import pytest
from PIL import Image, ImageSequence
from pocketwell.common.errors import UserError
from pocketwell.scripting import script
from pocketwell.scripting.recording import Recorder


class Device:
    """It logs what is done to it, and is lit while a key is down."""

    def __init__(self):
        self.now = 0
        self.log = []
        self.lit = False

    def wait(self, ms):
        self.now += ms

    def press(self, key):
        self.log.append((self.now, "+" + key))
        self.lit = True

    def release(self, key):
        self.log.append((self.now, "-" + key))
        self.lit = False

    def restart(self):
        self.log.append((self.now, "restart"))

    def image(self):
        return Image.new("1", (128, 128), 255 * self.lit)

    def state(self):
        return {"now": self.now}


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def steps(text, encoding="utf-8"):
        (tmp_path / "keys.txt").write_bytes(text.encode(encoding))
        return script.read("keys.txt")

    return steps


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        "tap drop\nwait 100\npress left\nstate\nrelease left\nrestart",
        "# Go\r\n\r\n TAP\tDrop \r\nWait 0100# ms\r\nPRESS  LEFT\r\nState #\rrelease\xa0left\r\n"
        "Restart# now",
    ],
)
def test_a_script_plays_the_same_however_it_was_typed(read, text, encoding):
    device, printed = Device(), []
    script.play(read(text, encoding), device, printed.append)
    keys = [(0, "+drop"), (25, "-drop"), (150, "+left"), (150, "-left")]
    assert device.log == [*keys, (150, "restart")]
    assert printed == ['{"now": 150}']


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("shot Home.PNG", "Home.PNG"),
        ("SHOT my well.png  # nice", "my well.png"),
        ('shot "my well.png"', "my well.png"),
        ("shot take#2.png# nice", "take#2.png"),
    ],
)
def test_a_shot_keeps_its_file_s_name(read, tmp_path, line, name):
    script.play(read(line), Device(), scale=3)
    with Image.open(tmp_path / name) as image:
        assert (image.format, image.size) == ("PNG", (384, 384))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("jump", "'jump' is not a command"),
        ("tap", "not nothing"),
        ("tap space", "not 'space'"),
        ("press left right", "expected one key"),
        ("wait", "whole number"),
        ("wait -5", "not '-5'"),
        ("wait 1.5", "not '1.5'"),
        ("wait ²", "whole number"),
        ("wait 3600000", "limit of 3,600,000 ms"),
        pytest.param("wait " + "9" * 5000, "limit of 3,600,000 ms", id="5,000 digits"),
        ("state now", "state takes nothing"),
        ("restart 5", "restart takes nothing"),
        ("shot keys.txt", "ends in .png"),
        ("shot nowhere/a.png", "no folder 'nowhere'"),
    ],
)
def test_a_bad_line_is_named_with_its_cause(read, line, cause):
    with pytest.raises(UserError, match=r"^keys\.txt, line 3: ") as refusal:
        read(f"tap drop\n\n{line}")
    assert cause in str(refusal.value)
    assert len(str(refusal.value)) < 160


def test_a_tilde_in_a_shot_is_the_home_folder(read, tmp_path, monkeypatch):
    (tmp_path / "home").mkdir()
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "home"))
    script.play(read("shot ~/a.png"), Device())
    assert (tmp_path / "home" / "a.png").is_file()


def test_a_shot_that_cannot_be_written_names_its_line(read, tmp_path):
    (tmp_path / "taken.png").mkdir()
    with pytest.raises(UserError, match=r"line 1: taken\.png cannot be written"):
        script.play(read("shot taken.png"), Device())


@pytest.mark.parametrize(
    ("line", "count", "limit"), [("state", 200_000, "1,000,000"), ("shot a.png", 10_001, "10,000")]
)
def test_too_large_a_script_is_refused(read, line, count, limit):
    with pytest.raises(UserError, match=f"limit of {limit}"):
        read(f"{line}\n" * count)


def test_entropy_depends_on_the_seed_and_the_call():
    draws = {script.entropy(seed, call, 16) for seed in (-1, 0, 1, 11) for call in (0, 1, 11)}
    assert len(draws) == 12
    assert script.entropy(1, 0, 16).hex() == "d2a5d85f53231ffc8ec481fed5ee6a97"


def test_a_recording_keeps_each_picture_for_as_long_as_it_showed(read, tmp_path):
    device = Device()
    recorder = Recorder(device)
    script.play(read("wait 90\npress up\nwait 7\nwait 53\nrelease up\nwait 45"), recorder)
    recorder.save(tmp_path / "film.gif", scale=2)
    with Image.open(tmp_path / "film.gif") as film:
        assert film.size == (256, 256)
        frames = [
            (frame.convert("L").getpixel((0, 0)), frame.info["duration"])
            for frame in ImageSequence.Iterator(film)
        ]
    assert frames == [(0, 100), (255, 60), (0, 40)]
    assert device.now == 195
