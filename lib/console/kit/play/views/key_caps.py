"""Key caps in a sidebar's small letters."""


def key_cap(label: str) -> bytes:
    """The letters that show a button's label as a key cap. The last is its edge and a space."""
    arrow = "<>^v".find(label)
    return (bytes([1 + arrow]) if len(label) == 1 and arrow >= 0 else label.lower().encode()) + b"|"
