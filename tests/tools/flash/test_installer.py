"""Plans carried out on real folders and real FAT images, and cut short at every write."""

import hashlib
import json
import shutil
from itertools import count

import pytest
from pocketwell.build import fat
from pocketwell.build.boards import LAYOUTS
from pocketwell.build.drive import drive_files
from pocketwell.common.errors import UserError
from pocketwell.flash import installer, manifest
from pocketwell.flash.plan import STUB, Action, finished_drive, notes, plan
from pocketwell.flash.saves import copy_file
from pocketwell.flash.volume import Volume
from pocketwell.models.devices import DEVICE_FILE, DEVICES

from support.install.drives import boot_out, contents, fill
from support.install.fat_image import FatImage
from support.runtimes.emulator import real_mpy_cross

OLD = {
    "code.py": b"start 1",
    "engine/__init__.py": b"",
    "engine/rules.py": b"rules 1" * 200,
    "lib/console/art.bin": b"art",
    "lib/console/guide.txt": b"guide 1",
    "lib/console/retired/game.py": b"game 1",
    "lib/adafruit_driver.py": b"driver 1",
}
NEW = {
    "code.py": b"start 2",
    "engine/__init__.py": b"",
    "engine/rules.mpy": b"rules 2" * 200,
    "lib/console/art.bin": b"art",
    "lib/console/guide.txt": b"guide 2",
    "lib/console/added/game.mpy": b"game 2",
    "lib/adafruit_driver.mpy": b"driver 2",
}
BYSTANDERS = {
    "boot_out.txt": boot_out(),
    "settings.toml": b"POCKETWELL_OFFSET = 96\r\n",
    "main.py": b"their other program",
    "lib/neopixel.mpy": b"their library",
    "engine/notes.txt": b"their notes",
}
IN_THE_WAY = {
    "code.py": b"their program",
    "code.txt": b"their older program",
    "lib/adafruit_driver.py": b"their driver",
    "console/__init__.py": b"their console",
}


def install(volume, files, date="2026-03-01"):
    steps = plan(volume, files | notes(date, None))
    installer.check(volume, steps)
    installer.carry_out(volume, steps)
    return steps


def finished(files):
    return files | {
        "pocketwell-files.json": manifest.encode(files),
        "pocketwell-date.txt": b"2026-03-01\n",
        copy_file.NAME: copy_file.fresh(),
    }


def backed_up(files, number=1):
    return {f"pocketwell-backup/{number}/{path}": data for path, data in files.items()}


class Folder(Volume):
    @classmethod
    def format(cls, path, files):
        return cls(fill(path, files))

    def contents(self):
        return contents(self.root)

    def check(self):
        assert all(any(path.iterdir()) for path in self.root.rglob("*") if path.is_dir())


@pytest.fixture(params=[Folder, FatImage])
def kind(request):
    return request.param


@pytest.fixture
def _small_filler(monkeypatch):
    monkeypatch.setattr(installer, "_MOST_FILLER", 1024)  # Each cut copies the whole volume.


def cuts(volume, files):
    """Install, and give a copy of the volume as it was after every write, and halfway through."""
    copies = []

    def copy():
        path = volume.root.with_name(f"cut{len(copies)}")
        (shutil.copytree if volume.root.is_dir() else shutil.copy)(volume.root, path)
        copies.append(type(volume)(path))

    def watch(name, change):
        def watched(path, *rest):
            if name == "write":
                change(path, rest[0][: len(rest[0]) // 2])
                copy()
            change(path, *rest)
            copy()

        return watched

    for name in ("write", "rename", "remove", "make_folder", "remove_folder"):
        setattr(volume, name, watch(name, getattr(volume, name)))
    install(volume, files)
    return copies


@pytest.mark.usefixtures("_small_filler")
@pytest.mark.parametrize("upgrade", [False, True], ids=["fresh", "over an older install"])
def test_a_cut_after_any_write_starts_no_mix_and_the_next_run_finishes(kind, upgrade, tmp_path):
    before = BYSTANDERS | (finished(OLD) if upgrade else IN_THE_WAY)
    after = BYSTANDERS | finished(NEW) | ({} if upgrade else backed_up(IN_THE_WAY))
    started = set()
    for volume in cuts(kind.format(tmp_path / "drive", before), NEW):
        now = volume.contents()
        program = now.get("code.txt", now["code.py"])
        started.add(program)
        if program == NEW["code.py"]:
            assert now == after
        elif program != STUB:
            old = OLD if upgrade else IN_THE_WAY
            assert all(now[path] == data for path, data in old.items() if path != "code.py")
            assert not (NEW.keys() - old.keys()) & now.keys()
        if not upgrade:
            assert set(before.values()) <= set(now.values())

        install(volume, NEW)
        assert volume.contents() == after
        volume.check()
    assert started == {before.get("code.txt", before["code.py"]), STUB, NEW["code.py"]}


def test_a_cut_install_can_be_finished_by_another_version(tmp_path):
    for volume in cuts(Folder.format(tmp_path / "drive", finished(OLD)), NEW):
        install(volume, OLD)
        assert volume.contents() == finished(OLD)
        volume.check()


def test_the_whole_firmware_fits_and_then_replaces_an_older_one(kind, tmp_path):
    files = {path.lower(): data for path, data in drive_files().items() if path != DEVICE_FILE}
    older = {path: data + b"#" for path, data in list(files.items())[::5]} | {"hw/gone.py": b"1"}
    volume = kind.format(tmp_path / "drive", BYSTANDERS)
    for version in (files | older, files):
        install(volume, version)
        assert volume.contents() == BYSTANDERS | finished(version)
    volume.check()


def test_only_what_changed_is_copied(tmp_path):
    volume = Folder.format(tmp_path, finished(OLD))
    assert install(volume, OLD) == []
    assert [step.path for step in install(volume, OLD, "2026-03-02")] == ["pocketwell-date.txt"]
    steps = install(volume, OLD | {"lib/console/art.bin": b"new art"})
    copied = [step.path for step in steps if step.action is Action.COPY]
    assert copied == ["lib/console/art.bin", "code.py"]


def test_the_owner_s_edits_of_our_files_are_kept(tmp_path):
    replaced = {"lib/console/art.bin": b"their art", "engine/rules.py": b"their rules"}
    stale = {"lib/console/retired/game.py": b"their game"}
    volume = Folder.format(tmp_path, finished(OLD) | replaced | stale)
    install(volume, NEW)
    assert volume.contents() == finished(NEW) | backed_up(replaced) | stale


def test_a_backup_never_overwrites_an_earlier_one(tmp_path):
    volume = Folder.format(tmp_path, {"code.py": b"second"} | backed_up({"code.py": b"first"}))
    install(volume, NEW)
    kept = backed_up({"code.py": b"first"}) | backed_up({"code.py": b"second"}, 2)
    assert volume.contents() == finished(NEW) | kept


@pytest.mark.parametrize(
    "path",
    [
        "engine/rules.py",
        "engine/rules/__init__.py",
        "lib/adafruit_driver/__init__.mpy",
        "adafruit_driver.mpy",
        "console.py",
        "Console/menu.py",
    ],
)
def test_whatever_would_be_imported_in_place_of_our_module_is_moved_aside(path, tmp_path):
    volume = Folder.format(tmp_path, finished(NEW) | {path: b"theirs"})
    install(volume, NEW)
    assert volume.contents() == finished(NEW) | backed_up({path: b"theirs"})
    volume.check()


def test_fat_s_names_match_in_any_letter_case(tmp_path):
    theirs = {"CODE.PY": b"program", "LIB/ADAFRUIT_DRIVER.PY": b"driver"}
    volume = FatImage.format(tmp_path / "drive", theirs)
    install(volume, NEW)
    kept = backed_up({path.lower(): data for path, data in theirs.items()})
    assert volume.contents() == finished(NEW) | kept
    assert install(volume, NEW) == []


@pytest.mark.parametrize(
    "damage", [b"", b'{"files": {"eng', b"[1]", b'{"files": {"a": 1}}', b"\xff"]
)
def test_with_a_damaged_manifest_every_other_file_is_the_owner_s(damage, tmp_path):
    volume = Folder.format(tmp_path, OLD | {manifest.PATH: damage})
    install(volume, NEW)
    assert finished(NEW).items() <= volume.contents().items()
    assert set(OLD.values()) <= set(volume.contents().values())


def test_the_manifest_of_an_earlier_release_still_claims_its_files(tmp_path):
    digests = {
        path: ["0" * 16, hashlib.sha256(data).hexdigest()[:16]] for path, data in OLD.items()
    }
    volume = Folder.format(tmp_path, OLD | {manifest.PATH: json.dumps({"files": digests}).encode()})
    install(volume, NEW)
    assert volume.contents() == finished(NEW)


def test_a_manifest_has_no_reach_beyond_its_drive(tmp_path):
    outside = fill(tmp_path, {"letter.txt": b"dear"}) / "letter.txt"
    claims = {"../letter.txt": b"dear", str(outside): b"dear"}
    install(Folder.format(tmp_path / "drive", {manifest.PATH: manifest.encode(claims)}), NEW)
    assert outside.read_bytes() == b"dear"


def test_macos_sidecars_go_with_our_files_and_stay_with_the_owner_s(tmp_path):
    ours = ("._code.py", "lib/console/retired/._game.py", "lib/console/._retired")
    theirs = {"photo.jpg": b"photo", "._photo.jpg": b"tags"}
    volume = Folder.format(tmp_path, finished(OLD) | dict.fromkeys(ours, b"tags") | theirs)
    install(volume, NEW)
    assert volume.contents() == finished(NEW) | theirs
    volume.check()


@pytest.mark.parametrize("cluster", [512, 4096])
def test_a_nearly_full_drive_is_refused_untouched_or_else_has_room(cluster, tmp_path):
    # Each of these takes a whole cluster, and together they outgrow their folder's first one.
    files = NEW | {f"hw/a_module_with_a_long_name_{n}.py": b"1" for n in range(12)}
    volume = FatImage.format(tmp_path / "drive", IN_THE_WAY, cluster)
    room = volume.free()
    for clusters in count(20 + 16384 // cluster):
        volume.write("photo.jpg", bytes(room - clusters * cluster))
        image = volume.root.read_bytes()
        try:
            install(volume, files)
            break
        except UserError as refusal:
            assert "is too full; move" in str(refusal)
            assert volume.root.read_bytes() == image
    assert clusters > 20 + 16384 // cluster
    assert finished(files).items() <= volume.contents().items()
    assert volume.free() <= 4096 + 6 * cluster  # It did not ask for much more than it needed.


def test_an_update_needs_no_room_for_two_versions_of_a_file(tmp_path):
    old, new = ({"code.py": b"start", "big.bin": byte * 400_000} for byte in (b"1", b"2"))
    volume = FatImage.format(tmp_path / "drive", finished(old), kilobytes=512)
    install(volume, new)
    assert volume.contents() == finished(new)


def formatted(path, files, sectors=1016):
    """A drive as CircuitPython formats it, with these files. That of a Pico W has 508 KB."""
    made = fat.FORMATTED | {"boot_out.txt": boot_out()}
    return FatImage.of(path, fat.make_image(made | files, sectors), sectors)


@pytest.mark.parametrize(
    ("device", "board"),
    [(n, b) for n, each in DEVICES.items() for b in each.board_ids if LAYOUTS[b].sectors == 1016],
)
def test_every_device_leaves_24_kb_of_a_508_kb_drive(device, board, tmp_path):
    files = drive_files(real_mpy_cross(), device, board=board) | notes("2026-03-01", "x" * 80)
    assert formatted(tmp_path / "drive", finished_drive(files)).free() >= 24 * 1024


def test_an_upgrade_fits_wherever_a_fresh_install_does(tmp_path):
    """The old install fills the drive, has other names, and lacks the second copy's file."""
    old, new = (
        {"code.py": name.encode(), f"{name}.bin": bytes(size)}
        | {f"lib/console/{name}{n}.mpy": bytes(700) for n in range(20)}
        for name, size in (("old", 456_000), ("new", 437_000))
    )
    theirs = {"photo.jpg": bytes(15_000)}
    fresh = formatted(tmp_path / "fresh", theirs)
    install(fresh, new)
    used = formatted(tmp_path / "used", theirs | old | {manifest.PATH: manifest.encode(old)})
    assert fresh.free() < 7000 and used.free() < 8000
    install(used, new)
    assert used.contents() == fresh.contents()
    used.check()


@pytest.mark.parametrize("damage", [None, copy_file.fresh()[:5000]], ids=["missing", "damaged"])
def test_the_second_copy_s_file_is_not_made_in_the_gaps_that_deleted_files_left(damage, tmp_path):
    small = {f"aa/{n:03}": bytes(512) for n in range(120)}
    drive = finished(NEW) | small | {copy_file.NAME: damage}
    volume = formatted(tmp_path / "drive", {p: d for p, d in drive.items() if d is not None})
    volume.remove("aa/??[02468]")
    install(volume, NEW)
    assert copy_file.fresh() in volume.root.read_bytes()
    assert not [path for path in volume.contents() if "backup" in path or path.endswith(".tmp")]


def test_a_write_that_does_not_read_back_leaves_the_stub(tmp_path):
    class Faulty(Folder):
        def rename(self, path, target):
            super().rename(path, target)
            if target == "engine/rules.mpy":
                self.write(target, b"noise")

    volume = Faulty.format(tmp_path, finished(OLD))
    with pytest.raises(UserError, match=r"rules\.mpy did not read back"):
        install(volume, NEW)
    assert volume.read("code.py") == STUB
