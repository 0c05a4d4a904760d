"""The limits that docs/limits.md gives for files, pictures, maps and sound."""

import json
import os
import wave

from driver import LimitTest
from pictures import blank_png


class FileLimits(LimitTest):
    def write_zeros(self, name: str, size: int) -> None:
        os.truncate(self.write(name, ""), size)

    def test_open_files(self) -> None:
        use = 'OPEN "a.bas" FOR INPUT AS FREEFILE'
        self.check(f"FOR i = 1 TO 255: {use}: NEXT: FITS: {use}", "255")

    def test_a_record(self) -> None:
        self.check('OPEN "r" AS 1 LEN = 32767: FITS: OPEN "r" AS 2 LEN = 32768', "32767")

    def test_a_line(self) -> None:
        self.write_zeros("long", 257 << 20)
        self.check('OPEN "long" FOR INPUT AS 1: FITS: LINE INPUT #1, a$', "line 1 .* 256 MiB")

    def test_files_that_are_read_whole(self) -> None:
        self.write_zeros("large", (256 << 20) + 1)
        for use in ("t = SPRITE(f$)", "t = TILEMAP(f$)", "t = TIMELINE(f$)", "CUE f$"):
            self.check(f'f$ = "large": FITS: {use}', "large.* 256 MiB")
        self.check('t = TEXT("a"): FITS: t.font = "large"', "large.* 256 MiB")
        self.write_zeros("large.abc", (256 << 20) + 1)
        self.assertRegex(self.refusal("large.abc"), "large.abc.* 256 MiB")
        self.write_zeros("large", (1 << 30) + 1)
        self.assertRegex(self.refusal("a.bas", "--replay", "large"), "large.* 1024 MiB")


class PictureLimits(LimitTest):
    def test_images(self) -> None:
        self.write("largest.png", blank_png(16384, 4096))
        self.write("wide.png", blank_png(16385, 1))
        self.write("large.png", blank_png(16384, 4097))
        self.check('t = SPRITE("largest.png"): FITS: t = SPRITE("large.png")', "16384")
        self.check('FITS: t = SPRITE("wide.png")', "16384")

    def test_an_exported_frame(self) -> None:
        self.write("a.bas", "STAGE width = 16384, height = 1")
        self.call("a.bas", "--png", "a.png")
        self.assertIn("16384", self.call("a.bas", "--png", "a.png", "--scale", "1.01", status=1)[1])
        self.write("a.bas", "STAGE width = 16384, height = 4097")
        self.assertIn("67108864", self.call("a.bas", "--png", "a.png", status=1)[1])


class MapLimits(LimitTest):
    def write_map(self, name: str, layers: list[dict[str, object]]) -> None:
        size = {"width": 1, "height": 1, "tilewidth": 1, "tileheight": 1}
        self.write(name, json.dumps({**size, "tilesets": [], "layers": layers}))

    def test_sides_and_cells(self) -> None:
        self.check("m = TILEMAP(16384, 1): FITS: m = TILEMAP(1, 16385)", "16384")
        self.check("m = TILEMAP(16384, 4096): FITS: m = TILEMAP(16384, 4097)", "67108864")

    def test_tile_numbers(self) -> None:
        self.check(
            "m = TILEMAP(1, 1): TILE(m, 0, 0) = 2097151: FITS: TILE(m, 0, 0) = 2 ^ 21", "151"
        )

    def test_layers(self) -> None:
        for count in (256, 257):
            layer = {"type": "tilelayer", "width": 1, "height": 1, "data": [1]}
            self.write_map(f"{count}.tmj", [layer] * count)
        self.check('m = TILEMAP("256.tmj"): FITS: m = TILEMAP("257.tmj")', "257.tmj.* 256 layers")

    def test_objects(self) -> None:
        for name, count in (("full", 100_000), ("over", 100_001)):
            self.write_map(f"{name}.tmj", [{"type": "objectgroup", "objects": [{}] * count}])
        self.check('m = TILEMAP("full.tmj"): FITS: m = TILEMAP("over.tmj")', "100000 objects")


class SoundLimits(LimitTest):
    def test_notes(self) -> None:
        self.check('t = POINT(): PLAY STRING$(1E6, "c"): FITS: PLAY "c"', "1000000 notes")
        self.check('FITS: PLAY STRING$(1000001, "c")', "1000000 notes")

    def test_a_sound_file(self) -> None:
        with wave.open(str(self.folder / "over.wav"), "wb") as file:
            file.setparams((1, 1, 1000, 0, "NONE", ""))
            file.writeframes(bytes(30 * 60 * 1000 + 1))
        self.check('FITS: CUE "over.wav"', "over.wav.* 30 minutes")

    def test_a_soundtrack(self) -> None:
        self.write("a.bas", 'PLAY "MB T32 L1" + STRING$(2881, "c")')
        self.assertIn("6 hours", self.call("a.bas", "--wav", "a.wav", status=1)[1])
