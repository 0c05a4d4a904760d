"""Tests --png, --gif and --video by decoding their files with ffmpeg."""

import os
import pty
import signal
import subprocess

from driver import CommandTest, output_of
from pictures import BLACK, BLUE, RED, WHITE, Frame, decode

SLIDE = """
STAGE width = 64, height = 32, rate = {rate}, color = "blue"
TARGET block = BOX(4, 32), x = 2, y = 16, color = "red"
TWEEN block, x = 62 FOR 1
"""
SLIDE_60 = SLIDE.format(rate=60)
ENDLESS = """
STAGE width = 16, height = 16, rate = 10
TARGET block = BOX(8, 8), x = 8, y = 8, spin = 100
"""
EVERY_EXPORT = ("--png", "out.png", "--gif", "out.gif", "--video", "out.mp4")


class ExportTest(CommandTest):
    def frames(self, name: str) -> list[Frame]:
        return decode(self.folder / name)

    def files(self) -> set[str]:
        return {path.name for path in self.folder.iterdir()} - {"test.bas"}

    def probe(self, name: str, entries: str) -> list[str]:
        words = ("ffprobe", "-v", "error", "-of", "csv=p=0", "-show_entries", entries)
        return output_of(*words, self.folder / name).decode().split()


class Png(ExportTest):
    def test_it_holds_the_last_frame(self) -> None:
        self.assertEqual(self.play(SLIDE_60, "--png", "out.png").stderr, "")
        [frame] = self.frames("out.png")
        self.assertEqual((frame.width, frame.height), (64, 32))
        self.assertEqual([frame.at(59, 0), frame.at(60, 0)], [BLUE, RED])

    def test_scale_draws_it_larger(self) -> None:
        self.play(SLIDE_60, "--png", "out.png", "--scale", "2.5", "--ticks", "0")
        [frame] = self.frames("out.png")
        self.assertEqual((frame.width, frame.height), (160, 80))
        self.assertEqual([frame.at(9, 79), frame.at(10, 79)], [RED, BLUE])

    def test_a_number_in_the_name_gives_every_tick(self) -> None:
        self.play(SLIDE_60, "--png", "100%s %03d.png", "--ticks", "2")
        self.assertEqual(self.files(), {f"100%s 00{tick}.png" for tick in range(3)})
        [frame] = self.frames("100%s 002.png")
        self.assertEqual([frame.at(1, 0), frame.at(2, 0)], [BLUE, RED])

    def test_z_parents_alpha_and_anchors(self) -> None:
        source = """
        STAGE width = 40, height = 40
        TARGET top = BOX(4, 4), x = 2, y = 2, z = 1, color = "red"
        TARGET under = BOX(8, 8), anchorx = 0, anchory = 0
        TARGET arm = POINT(), x = 20, y = 20, heading = 90, alpha = 0.5
        TARGET hand = BOX(4, 4), parent = arm, x = 10
        TARGET ghost = BOX(40, 40), x = 20, y = 20, visible = FALSE
        """
        self.play(source, "--png", "out.png")
        [frame] = self.frames("out.png")
        seen = [frame.at(1, 1), frame.at(6, 6), frame.at(20, 30), frame.at(30, 20)]
        self.assertEqual(seen, [RED, WHITE, (127, 127, 127), BLACK])


class Gif(ExportTest):
    def test_its_length_is_right_at_any_rate(self) -> None:
        for rate in (1, 7, 24, 50, 60, 144, 1000):
            with self.subTest(rate=rate):
                self.play(SLIDE.format(rate=rate), "--gif", "out.gif")
                delays = [int(text) for text in self.probe("out.gif", "packet=duration")]
                self.assertGreaterEqual(min(delays), 2)
                self.assertAlmostEqual(sum(delays[:-1]), 100, delta=2)
                self.assertEqual(self.frames("out.gif")[-1].at(63, 0), RED)

    def test_still_frames_take_no_room(self) -> None:
        self.play("TARGET ball = CIRCLE(50), x = 99, y = 99\nWAIT 30", "--gif", "out.gif")
        self.assertEqual(self.probe("out.gif", "packet=duration"), ["3002"])

    def test_what_stands_still_does_not_flicker(self) -> None:
        source = """
        STAGE width = 64, height = 32, color = "#123456"
        FOR i = 0 TO 1023
          TARGET dot = BOX(1, 1), x = i MOD 32 + 0.5, y = i \\ 32 + 0.5
          dot.color = RGB(RANDOM(0, 255), RANDOM(0, 255), RANDOM(0, 255))
        NEXT
        TARGET lamp = CIRCLE(10), x = 48, y = 16, color = "red"
        TWEEN lamp, color = "cyan" FOR 1
        """
        self.play(source, "--gif", "out.gif")
        frames = self.frames("out.gif")
        still = {tuple(f.at(x, y) for x in range(32) for y in range(32)) for f in frames}
        self.assertEqual(len(still), 1)
        self.assertEqual({frame.at(63, 0) for frame in frames}, {(0x12, 0x34, 0x56)})
        self.assertGreater(len({frame.at(48, 16) for frame in frames}), 10)


class Video(ExportTest):
    def test_it_has_a_frame_for_each_tick(self) -> None:
        self.play(SLIDE.format(rate=24).replace("32", "33"), "--video", "out.mp4")
        self.assertEqual(self.probe("out.mp4", "stream=r_frame_rate"), ["24/1"])
        frames = self.frames("out.mp4")
        self.assertEqual((len(frames), frames[0].height), (25, 34))
        for seen, wanted in zip(frames[0].at(32, 16), BLUE):
            self.assertAlmostEqual(seen, wanted, delta=5)

    def test_its_name_is_only_a_name(self) -> None:
        name = "-y $(touch x); a:b 'é'.mkv"
        self.play(SLIDE_60, f"--video={name}", "--ticks", "1")
        self.assertEqual(self.files(), {name})
        self.assertEqual(len(self.frames(name)), 2)

    def test_missing_ffmpeg_is_reported_before_the_program_runs(self) -> None:
        self.environment["PATH"] = str(self.folder)
        done = self.play('PRINT "ran"', "--video", "out.mp4", status=1)
        self.assertIn("--video needs ffmpeg", done.stderr)
        self.assertEqual((done.stdout, self.files()), ("", set()))


class Endings(ExportTest):
    def make_old_files(self) -> None:
        for name in ("out.png", "out.gif", "out.mp4", "out.what", "0.png"):
            (self.folder / name).write_text("old")

    def assert_old_files_stay(self) -> None:
        self.assertEqual([(self.folder / name).read_bytes() for name in self.files()], [b"old"] * 5)

    def test_an_endless_program_stops_and_says_so(self) -> None:
        done = self.play(ENDLESS, "--video", "out.mp4")
        self.assertIn("not ended after 60 seconds", done.stderr)
        self.assertEqual(len(self.frames("out.mp4")), 601)
        done = self.play(ENDLESS, "--png", "out.png", "--ticks", "700", "--hash")
        self.assertRegex(done.stderr, r"^tick 700 hash \w+\n$")

    def test_an_error_replaces_nothing(self) -> None:
        self.make_old_files()
        self.play(ENDLESS + "WAIT 1\nERROR 5", *EVERY_EXPORT, status=1)
        self.play(ENDLESS + "WAIT 1\nERROR 5", "--png", "%d.png", status=1)
        done = self.play(SLIDE_60, "--png", "out.png", "--video", "out.what", status=1)
        self.assertIn('ffmpeg could not write "out.what"', done.stderr)
        self.assert_old_files_stay()

    def test_an_interrupt_replaces_nothing(self) -> None:
        self.make_old_files()
        running = self.begin_playing(ENDLESS + 'WAIT 1\nPRINT "under way"\nINPUT x', *EVERY_EXPORT)
        self.assertEqual(running.line(), "under way")
        running.process.send_signal(signal.SIGINT)
        self.assertEqual(running.finish()[0], 130)
        self.assert_old_files_stay()

    def test_a_missing_folder_is_reported_before_the_program_runs(self) -> None:
        for option in ("--png", "--gif", "--video"):
            done = self.play('PRINT "ran"', option, "nowhere/out", status=1)
            self.assertIn("nowhere/out", done.stderr)
            self.assertEqual(done.stdout, "")

    def test_a_terminal_shows_progress(self) -> None:
        self.write("test.bas", ENDLESS)
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        words = [self.command, "test.bas", "--gif", "out.gif", "--ticks", "20"]
        subprocess.run(words, cwd=self.folder, stderr=theirs, check=True)
        self.assertIn(b"exporting: tick 0 of 20", os.read(ours, 4096))


class Assets(ExportTest):
    SPRITE = 'STAGE width = 64, height = 32\nTARGET s = SPRITE("art.png"), x = 32, y = 16\n'

    def test_they_are_found_beside_source_and_bytecode(self) -> None:
        game = self.folder / "my game"
        game.mkdir()
        self.play(SLIDE_60, "--png", "my game/art.png")
        (game / "game.bas").write_text(self.SPRITE)
        self.call("compile", "my game/game.bas", "-o", "my game/game.abc")
        for program in ("my game/game.bas", "my game/game.abc"):
            self.assertEqual(self.call("run", program, "--png", "out.png").stderr, "")
            self.assertEqual(self.frames("out.png"), self.frames("my game/art.png"))

    def test_a_bad_one_is_named_with_its_line(self) -> None:
        font = 'TARGET t = TEXT("hi")\nt.font = "art.png"\n'
        for damaged in (False, True):
            if damaged:
                (self.folder / "art.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(40))
            for source in (self.SPRITE, font):
                done = self.play(source, "--headless", status=1)
                self.assertRegex(done.stderr, r"^test.bas:2:\d+: error: .*art\.png")
