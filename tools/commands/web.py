"""`pocketwell web`."""

from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from ..common.printable import printable
from .options import PATH

# A browser keeps saves by host and port, so the port is the same every time.
_PORT = 8128


@click.command("web")
@click.argument("folder", required=False, type=PATH)
@click.option("--serve", is_flag=True, help="Serve the site to this computer, until Ctrl-C.")
@click.option(
    "--port",
    type=click.IntRange(0, 65_535),
    metavar="N",
    help=f"Serve on this port, and not on {_PORT}. 0 is any free one.",
)
def command(folder: Path | None, serve: bool, port: int | None) -> None:
    """Write the browser version to FOLDER, as a static site.

    FOLDER is new, empty or an earlier site, and --serve needs none. The first use fetches
    MicroPython with npm.
    """
    if not (folder or serve):
        raise click.UsageError("Name a FOLDER to write, or add --serve.")
    if port is not None and not serve:
        raise click.UsageError("--port is for --serve.")

    from ..web import server, site

    if folder:
        click.echo(f"Wrote {site.write(folder)} files to {printable(folder)}.")
    if not serve:
        return
    with (
        TemporaryDirectory(prefix="pocketwell-web-") as scratch,
        server.listen(folder or Path(scratch), _PORT if port is None else port) as listening,
        suppress(KeyboardInterrupt),
    ):
        if not folder:
            site.write(Path(scratch))
        click.echo(f"Play at http://{server.HOST}:{listening.server_port}/ and stop with Ctrl-C.")
        listening.serve_forever()
