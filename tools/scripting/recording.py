"""Records a device while a script plays on it, for an animated GIF."""

import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

from PIL import GifImagePlugin, Image, ImageChops

from ..common.errors import UserError
from .script import Device, enlarged

#: Browsers slow down a GIF whose frames are shorter than this.
FRAME_MS = 20
MAX_MS = 120_000


class Recorder:
    """A device that passes a script on to another, and keeps each new picture, compressed.

    `camera` takes the frames, for a device whose own `image` lets time pass.
    """

    def __init__(self, device: Device, camera: Callable[[], Image.Image] | None = None) -> None:
        self._device = device
        self._camera = camera or device.image
        self._last = self._camera()
        self._frames = [zlib.compress(self._last.tobytes())]
        self._durations = [FRAME_MS]
        self._until_frame = FRAME_MS

    def wait(self, ms: int) -> None:
        while ms >= self._until_frame:
            self._device.wait(self._until_frame)
            ms -= self._until_frame
            self._until_frame = FRAME_MS
            self._add_frame()
        self._device.wait(ms)
        self._until_frame -= ms

    def press(self, key: str) -> None:
        self._device.press(key)

    def release(self, key: str) -> None:
        self._device.release(key)

    def restart(self) -> None:
        self._device.restart()

    def image(self) -> Image.Image:
        return self._device.image()

    def state(self) -> dict[str, object]:
        return self._device.state()

    def save(self, path: Path, scale: int) -> None:
        try:
            with path.open("wb") as file:
                file.writelines(self._gif(scale))
        except OSError as error:
            raise UserError(f"{path}: cannot be written: {error.strerror}") from None

    def _gif(self, scale: int) -> Iterator[bytes]:
        """The file in pieces. Pillow's `save_all` would hold every enlarged frame at once."""
        before = None
        for data, ms in zip(self._frames, self._durations, strict=True):
            frame = Image.frombytes(self._last.mode, self._last.size, zlib.decompress(data))
            frame = frame.convert("RGB")
            box = ImageChops.difference(before, frame).getbbox() if before else None
            part = enlarged(frame.crop(box).quantize(), scale)
            if before is None:
                yield from GifImagePlugin.getheader(part.copy(), info={"loop": 0})[0]
            corner = (box[0] * scale, box[1] * scale) if box else (0, 0)
            pieces = GifImagePlugin.getdata(part, corner, duration=ms, include_color_table=True)
            yield from pieces
            pieces.clear()
            before = frame
        yield b";"

    def _add_frame(self) -> None:
        frame = self._camera()
        if frame == self._last:
            self._durations[-1] += FRAME_MS
        else:
            self._last = frame
            self._frames.append(zlib.compress(frame.tobytes(), 1))
            self._durations.append(FRAME_MS)
