"""What a controller's RAM holds after power-on."""


def noise(size: int) -> bytearray:
    """Bytes that look random, and are the same every time."""
    block, state = bytearray(509), 1
    for at in range(len(block)):
        state = state * 75 % 65537
        block[at] = state & 255
    return bytearray((bytes(block) * (size // len(block) + 1))[:size])
