"""The manual against the product: its links, commands, examples and public names."""

import json
import re
import shlex
import subprocess
import sys

import click
import pytest
from click.testing import CliRunner
from pocketwell import layout
from pocketwell.cli import cli

from engine.fusegrain import Fusegrain, Pairs
from engine.generator import Generator
from engine.squares import Bags, Squares

DOCS = layout.FIRMWARE / "docs"
IMAGES = DOCS / "images"
PAGES = [layout.FIRMWARE / "README.md", *sorted(DOCS.glob("*.md"))]


def text(page):
    return page.read_text(encoding="utf-8")


def prose(page):
    return re.sub(r"```.*?```", "", text(page), flags=re.S)


def links(page):
    """The file and the anchor of each link or image that stays in the repository."""
    for target in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        path, _, anchor = target.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def section(page, heading):
    return text(DOCS / page).split(f"\n## {heading}\n")[1].split("\n## ")[0]


def leaves(command, *words):
    """Each command that can be run, with the words that lead to it."""
    if not isinstance(command, click.Group):
        yield words, command
        return
    context = click.Context(command)
    for name in command.list_commands(context):
        yield from leaves(command.get_command(context, name), *words, name)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_images_resolve(page):
    for path, anchor in links(page):
        assert path.is_file()
        assert not anchor or anchor in anchors(path)


def test_every_page_and_image_is_linked():
    assert set(PAGES[1:]) <= {path for path, _ in links(PAGES[0])}
    assert set(IMAGES.rglob("*.*")) <= {path for page in PAGES for path, _ in links(page)}


def test_every_command_and_flag_is_in_its_section():
    for words, command in leaves(cli):
        described = section("commands.md", words[0])
        assert "`pocketwell " + " ".join(words) in described
        options = [each for each in command.params if isinstance(each, click.Option)]
        flags = {flag for option in options for flag in option.opts}
        assert flags <= set(re.findall(r"--[a-z][\w-]*", described)), words
        for option in options:
            assert not option.envvar or option.envvar in text(DOCS / "commands.md")


def test_no_flag_is_described_that_does_not_exist():
    flags = {flag for _, command in leaves(cli) for each in command.params for flag in each.opts}
    described = set(re.findall(r"--[a-z][\w-]*", text(DOCS / "commands.md")))
    assert described - flags == {"--help", "--version"}


def test_the_command_examples_print_what_they_show():
    examples = re.findall(r"^\$ (.+)\n(.+)", text(DOCS / "commands.md"), re.M)
    assert examples
    for line, shown in examples:
        piped = ""
        for stage in line.split(" | "):
            match shlex.split(stage):
                case ["echo" | "printf", typed]:
                    piped = typed.replace("\\n", "\n")
                case ["head", "-n", "1"]:
                    piped = piped.partition("\n")[0]
                case ["cut", "-c", span]:
                    piped = piped[: int(span.removeprefix("1-"))]
                case ["pocketwell", *arguments]:
                    piped = CliRunner().invoke(cli, arguments, input=piped).stdout
                case _:
                    pytest.fail(f"this test cannot run {stage}")
        assert piped.strip() == shown


@pytest.mark.parametrize(
    ("name", "scores"), [("fusegrain", [930]), ("squares", [4300]), ("screens", [])]
)
def test_a_script_of_pictures_still_plays_as_it_did(name, scores, tmp_path, monkeypatch):
    source = text(IMAGES / f"{name}.txt")
    (tmp_path / f"{name}.txt").write_text(source)
    monkeypatch.chdir(tmp_path)
    # Filming is slow, and changes nothing in the game.
    command = re.search(r"# In this folder: pocketwell (.+?)( --record .+)?\n", source)[1]
    result = CliRunner().invoke(cli, shlex.split(command))
    assert (result.exit_code, result.stderr) == (0, "")
    assert [json.loads(line)["score"] for line in result.stdout.splitlines()] == scores
    assert {path.name for path in tmp_path.iterdir()} <= {path.name for path in IMAGES.iterdir()}


def test_the_engine_example_prints_what_it_says(tmp_path):
    example = re.search(r"```python\n(.*?)```", text(DOCS / "architecture.md"), re.S)[1]
    printed = subprocess.check_output([sys.executable, "-c", example], cwd=tmp_path, text=True)
    assert printed == example.rpartition("# Prints ")[2]


def test_the_engines_public_names_exist():
    games = {
        "Fusegrain": Fusegrain(Pairs(Generator(b""))),
        "Squares": Squares(Bags(Generator(b""))),
    }
    owners = {name: [game] for name, game in games.items()} | {"Game": list(games.values())}
    interface = section("architecture.md", "The public interface")
    rows = re.findall(r"^\| `([\w.]+)`[^|]*\| (.+) \|$", interface, re.M)
    assert {name for name, _ in rows} > set(owners)
    for name, members in rows:
        for owner in owners.get(name) or [sys.modules[name]]:
            for member in re.findall(r"`([\w.]+)[^`]*`", members):
                found = owner
                for part in member.split("."):
                    assert hasattr(found, part), f"{name}.{member}"
                    found = getattr(found, part)
