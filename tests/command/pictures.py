"""Makes picture files, and decodes them with ffmpeg."""

import struct
import zlib
from dataclasses import dataclass
from pathlib import Path

from driver import output_of

Color = tuple[int, ...]
BLACK, WHITE, RED, BLUE = (0, 0, 0), (255, 255, 255), (255, 0, 0), (0, 0, 255)


@dataclass(frozen=True)
class Frame:
    width: int
    height: int
    rgb: bytes

    def at(self, x: int, y: int) -> Color:
        start = 3 * (y * self.width + x)
        return tuple(self.rgb[start : start + 3])

    def colors(self) -> set[Color]:
        return set(zip(self.rgb[0::3], self.rgb[1::3], self.rgb[2::3]))


def decode(path: Path) -> list[Frame]:
    """Every frame that the file holds, as ffmpeg sees it."""
    data = output_of(
        *("ffmpeg", "-v", "error", "-i", f"file:{path}", "-fps_mode", "passthrough"),
        *("-f", "image2pipe", "-c:v", "ppm", "-pix_fmt", "rgb24", "-"),
    )
    frames = []
    at = 0
    while at < len(data):
        header = data[at : at + 40].split(b"\n")[:3]
        width, height = map(int, header[1].split())
        start = at + len(b"\n".join(header)) + 1
        at = start + 3 * width * height
        frames.append(Frame(width, height, data[start:at]))
    return frames


def blank_png(width: int, height: int) -> bytes:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = chunk(b"IHDR" + struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0))
    pixels = zlib.compress(bytes((1 + (width + 7) // 8) * height), 1)
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT" + pixels) + chunk(b"IEND")
