"""One mix in the terminal: its drawing, where its value comes from, and how to build it."""

from rich.columns import Columns
from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from console.games.squares.catalog.reader import Entry
from engine.squares import Squares, daily_bags
from engine.squares.pieces import KIND, LETTERS
from engine.squares.value import Square

from .drawing import draw

# By size and shape bonus.
_SHAPES = {
    (4, 0): "it has a clean split",
    (4, 1000): "no clean split",
    (6, 0): "splits into 1s or 2s",
    (6, 500): "3 or 4 stay together",
    (6, 1000): "5 or 6 stay together",
    (6, 1500): "a gap cuts just 1 piece",
    (6, 2500): "every gap cuts 2 or more",
}


def show(entry: Entry) -> None:
    console = Console(highlight=False)
    square = entry.appraise()
    metal = Text("gold", "bold yellow") if square.gold else Text("silver", "bold")
    ways = f"{entry.arrangements:,} arrangement{'s' * (entry.arrangements != 1)}"
    console.print(
        Text(entry.name, "bold"), "", metal, f"{entry.size}x{entry.size},", ways, end="\n\n"
    )
    if not entry.example:
        console.print(_value(square), "", sep="\n")
        console.print("The count is of tilings, and does not promise that each can be played.")
        return
    console.print(Columns([draw(entry, console.options.ascii_only), _value(square)], (0, 3)))
    order = [f"{i} {LETTERS[KIND[piece[0]]]}" for i, piece in enumerate(entry.example, 1)]
    console.print("\nDrop order:", ", ".join(order))
    for line in _on_the_way(entry):
        console.print(line)


def _value(square: Square) -> RenderableType:
    table = Table.grid("", "", "", padding=(0, 2))
    table.columns[1].justify = "right"
    table.columns[2].style = "dim"
    table.add_row("Base", f"{square.start:,}")
    if square.gold:
        table.add_row("Gold", f"+{square.gold:,}", "all of one kind")
    if square.variety:
        table.add_row("Variety", f"+{square.variety:,}", f"{7 - square.counts.count(0)} kinds")
    if reason := _SHAPES.get((square.size, square.shape)):
        table.add_row("Shape", f"+{square.shape:,}", reason)
    table.add_row("Value", f"{square.value:,}", style="bold")
    table.add_row()
    share, odd = divmod(square.value, square.size)
    rows = "row" if odd == 1 else f"{odd} rows"
    table.add_row("Per row", f"{share:,}", f"+1 on the top {rows}" if odd else "")
    return table


def _on_the_way(entry: Entry) -> list[str]:
    """A line for each smaller square that the engine makes before the last drop."""
    game = Squares(daily_bags(2000, 1, 1))  # Any deal will do, as the pieces are placed outright.
    lines = []
    for number, piece in enumerate(entry.example[:-1], 1):
        game.place(*piece)
        game.finish_resolution()
        if game.square.size:
            lines.append(f"Drop {number} also makes a 4x4, worth {game.square.value:,} more.")
    return lines
