"""The names of the engine that other programs may use on the board, however it was built."""

MODULES = {
    "engine.game": "Game LEFT RIGHT SOFT TURN BACK DROP HOLD PAUSE BANK TOPPED_OUT BANKED FINISHED",
    "engine.generator": "Generator",
    "engine.fusegrain": "Fusegrain Pairs daily_pairs DAILY_PAIRS",
    "engine.squares": "Squares Bags daily_bags DAILY_PIECES QUICK_PIECES",
}
MEMBERS = frozenset(
    """press release advance score pieces over paused wait pose x y landing
    best_chain tiles pair next_pair well family
    rows level spins queue held cells""".split()  # noqa: SIM905
)
PARAMETERS = frozenset(
    ("seed", "deal", "limit", "generator", "year", "month", "day", "action", "ms", "x", "y")
)
#: Not public, but kept so that the console's state can be read at the board's prompt.
PROBED = frozenset(
    """screen name run game mode number saves settings
    symbol WIDTH HEIGHT limit soft_pace""".split()  # noqa: SIM905
)
