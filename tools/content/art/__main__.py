"""Writes the art files that are out of date. This is for developers, so it is no subcommand."""

from pathlib import Path

import click
from PIL import Image

from .files import ROOT, Art, draw_all

_PREVIEW_WIDTH = 1000


def _preview(art: Art) -> Image.Image:
    """The art's different pictures side by side, enlarged."""
    pictures = [art.drawing] if art.kind == "IMAGES" else art.drawing.values()
    pictures = list({picture.tobytes(): picture for picture in pictures}.values())
    zoom = 3 if art.style == "colour240" else 5
    width, height = pictures[0].width + 1, pictures[0].height + 1
    columns = min(len(pictures), max(1, _PREVIEW_WIDTH // zoom // width))
    page = Image.new("RGB", (columns * width, -(-len(pictures) // columns) * height), "#404040")
    for i, picture in enumerate(pictures):
        page.paste(picture, (i % columns * width, i // columns * height))
    return page.resize((page.width * zoom, page.height * zoom), Image.Resampling.NEAREST)


@click.command()
@click.argument("part", default="")
@click.option(
    "--preview",
    type=click.Path(file_okay=False, path_type=Path),
    help="Also save each sheet and image as a PNG in this folder.",
)
def main(part: str, preview: Path | None) -> None:
    """Generate the art files, or only those with PART in their names."""
    arts = list(draw_all(part))
    if not arts:
        raise click.UsageError(f"no art file has {part!r} in its name")
    for art in arts:
        try:
            stale = art.stale_files()
        except ValueError as error:
            raise click.ClickException(f"{art.name} ({art.style}): {error}") from error
        for path, data in stale.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
            click.echo(f"{path.relative_to(ROOT)}: {len(data):,} bytes")
        if preview:
            preview.mkdir(parents=True, exist_ok=True)
            _preview(art).save(preview / f"{art.name.replace('/', '-')}.{art.style}.png")


if __name__ == "__main__":
    main()
