"""The `pocketwell` command, run in this process."""

from click.testing import CliRunner
from pocketwell.cli import cli


def pocketwell(*arguments, stdin=None):
    return CliRunner().invoke(cli, list(map(str, arguments)), input=stdin, catch_exceptions=False)


def refusal(*arguments):
    """The one line with which a command refuses."""
    result = pocketwell(*arguments)
    assert result.exit_code == 1, result.output
    (line,) = result.stderr.splitlines()
    return line
