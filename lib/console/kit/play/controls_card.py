"""Key caps in a sidebar's small letters, and the card of controls that a new player sees.

Play itself does not load this. The card is laid out when its run starts.
"""

from __future__ import annotations

from engine.game import DROP, HOLD, LEFT, RIGHT, TURN

from .controls import key_actions
from .views.sidebar import CARD_COLUMNS, DIMMED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.console import Console


def key_cap(label: str) -> bytes:
    """The letters that show a button's label as a key cap. The last is its edge and a space."""
    arrow = "<>^v".find(label)
    return (bytes([1 + arrow]) if len(label) == 1 and arrow >= 0 else label.lower().encode()) + b"|"


def controls_card(console: Console, has_hold: bool) -> bytes:
    """Lines of letters, with each action's keys on the left and its name on the right."""
    actions = key_actions(console.saves.settings)
    caps = [key_cap(console.buttons.labels[actions.index(action)]) for action in range(8)]
    entries = [(caps[LEFT] + caps[RIGHT], b"MOVE"), (caps[TURN], b"TURN"), (caps[DROP], b"DROP")]
    card = b""
    for cap, word in entries + [(caps[HOLD], b"HOLD")] * has_hold:
        card += cap + bytes(-(len(cap) + len(word)) % CARD_COLUMNS)
        card += bytes([code + DIMMED for code in word])
    return card
