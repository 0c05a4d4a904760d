"""Output that is lost is reported, and no failed save costs a file."""

import os
import subprocess

from driver import CommandTest


class FullDisk(CommandTest):
    ROOM = 2000
    SCENE = "TARGET a = CIRCLE(99), x = 200, y = 200, pen = \"red\"\nSCENE s\n" \
        "FOR i = 1 TO 200: TWEEN a, x = RND * 600, y = RND * 300 FOR 0.001: NEXT\nEND SCENE\n"  # fmt: skip

    def fail_to_write(self, *words: str, typed: str = "", status: int = 1) -> None:
        errors = self.call(*words, typed=typed, status=status, room=self.ROOM).stderr
        self.assertRegex(errors, "error: cannot .*: [Ff]ile too large")

    def keeps(self, name: str, *words: str, typed: str = "", status: int = 1) -> None:
        old = self.write(name, "what was saved before")
        before = sorted(self.folder.iterdir())
        self.fail_to_write(*words, typed=typed, status=status)
        self.assertEqual(old.read_text(), "what was saved before")
        self.assertEqual(sorted(self.folder.iterdir()), before)

    def test_a_timeline(self) -> None:
        self.write("a.bas", self.SCENE + 'SAVE s, "old.json"')
        self.keeps("old.json", "a.bas", "--headless")

    def test_bytecode(self) -> None:
        self.write("a.bas", "PRINT RND\n" * 500)
        self.keeps("old.abc", "compile", "a.bas", "-o", "old.abc", status=2)

    def test_a_listing(self) -> None:
        listing = "".join(f"{number} PRINT {number}\n" for number in range(1, 300))
        self.keeps("old.bas", "repl", typed=listing + 'SAVE "old.bas"\n', status=0)

    def test_formatted_source(self) -> None:
        source = self.write("a.bas", "print 1\n" * 500)
        self.fail_to_write("fmt", "a.bas", status=2)
        self.assertEqual(source.read_text(), "print 1\n" * 500)

    def test_a_bundle(self) -> None:
        self.write("a.bas", "PRINT 1")
        self.keeps("old", "bundle", "a.bas", "-o", "old", status=2)

    def test_exports_the_trace_and_the_recording(self) -> None:
        self.write("a.bas", self.SCENE + "PLAY s LOOP 9")
        for option in ("png", "gif", "wav", "trace", "record"):
            with self.subTest(option):
                self.keeps(f"old.{option}", "a.bas", "--headless", f"--{option}", f"old.{option}")

    def test_a_video_that_ffmpeg_cuts_short(self) -> None:
        self.write("a.bas", self.SCENE + "PLAY s")
        self.keeps("old.mp4", "a.bas", "--video", "old.mp4", "--scale", "0.25")

    def test_on_error_cannot_hide_a_broken_recording(self) -> None:
        self.write("a.bas", "ON ERROR RESUME NEXT: DO: t = TIMER: d$ = DATE$: LOOP")
        self.keeps("old.replay", "a.bas", "--record", "old.replay")

    def test_a_file_that_is_opened_for_output(self) -> None:
        for ending in ("CLOSE", "END", "n = LOF(1)", "DO: PRINT #1, 1: LOOP"):
            with self.subTest(ending):
                self.write("a.bas", 'OPEN "old" FOR OUTPUT AS 1: PRINT #1, SPACE$(5000): ' + ending)
                self.keeps("old", "a.bas")

    def test_output_after_a_trapped_failure_fails_too(self) -> None:
        self.write(
            "a.bas",
            'OPEN "old" FOR OUTPUT AS 1: ON ERROR RESUME NEXT: PRINT #1, SPACE$(99999)\n'
            'ASSERT ERR = 61: ON ERROR GOTO 0: SEEK 1, 1: PRINT #1, "short": CLOSE',
        )
        self.keeps("old", "a.bas")

    def test_what_was_appended_to_keeps_its_start(self) -> None:
        old = self.write("old.txt", "first\n")
        self.write("a.bas", 'OPEN "old.txt" FOR APPEND AS #1: DO: PRINT #1, "more": LOOP')
        self.fail_to_write("a.bas")
        self.assertTrue(old.read_text().startswith("first\nmore\n"))

    def test_a_recording_plays_as_far_as_it_got(self) -> None:
        self.write("a.bas", "DO: t = TIMER: WAIT: LOOP")
        self.fail_to_write("a.bas", "--record", "old.replay")
        self.assertIn(
            "tick 9", self.call("a.bas", "--replay", "old.replay", "--ticks", "9", "--hash")[1]
        )

    def test_a_full_standard_output(self) -> None:
        self.write("a.bas", "PRINT 1")
        for words in (["compile", "a.bas", "-o", "-"], ["disasm", "a.bas"], ["help"], ["a.bas"]):
            with self.subTest(words[0]), open("/dev/full", "wb") as full:
                result = subprocess.run(
                    [self.command, *words], cwd=self.folder, stdout=full, stderr=subprocess.PIPE
                )
                self.assertNotEqual(result.returncode, 0)
                self.assertIn(b"no space left", result.stderr.lower())

    def test_a_piped_repl_ends_when_it_cannot_print(self) -> None:
        with open("/dev/full", "wb") as full:
            result = subprocess.run(
                [self.command],
                cwd=self.folder,
                input=b'PRINT 1\nMKDIR "later"\n',
                stdout=full,
                stderr=subprocess.PIPE,
            )
        self.assertEqual((result.returncode, list(self.folder.iterdir())), (1, []))

    def test_a_file_does_not_receive_what_is_printed_to_a_closed_stream(self) -> None:
        self.write("a.bas", 'OPEN "save" FOR OUTPUT AS #1: PRINT #1, "data": PRINT "hello": WAIT')
        result = subprocess.run(
            [self.command, "a.bas", "--record", "run.replay"],
            cwd=self.folder,
            stderr=subprocess.PIPE,
            preexec_fn=lambda: os.close(1),
        )
        self.assertIn(b"cannot write to standard output", result.stderr)
        self.assertEqual((self.folder / "save").read_text(), "data\n")
        self.assertNotIn("hello", (self.folder / "run.replay").read_text())


class Replacing(CommandTest):
    """With room on the disk, a file that is written again behaves as if it had been emptied."""

    def names(self) -> list[str]:
        return sorted(str(path.relative_to(self.folder)) for path in self.folder.rglob("*"))

    def test_output_shows_as_it_is_written(self) -> None:
        save = self.write("save", "what was saved before")
        save.chmod(0o640)
        (self.folder / "link").symlink_to("save")
        self.write(
            "a.bas",
            'OPEN "link" FOR OUTPUT AS #1: PRINT LOF(1): PRINT #1, "new": PRINT LOF(1): FILES\n'
            "x = 1 / z",
        )
        output = self.call("a.bas", status=1)[0]
        self.assertEqual(output.split(), ["0", "4", "a.bas", "link", "save"])
        self.assertEqual((save.read_text(), save.stat().st_mode & 0o777), ("new\n", 0o640))
        self.assertEqual(self.names(), ["a.bas", "link", "save"])

    def test_a_hard_link_sees_the_new_text(self) -> None:
        os.link(self.write("save", "old"), self.folder / "twin")
        self.write("a.bas", 'OPEN "save" FOR OUTPUT AS #1: PRINT #1, "new"')
        self.call("a.bas")
        self.assertEqual((self.folder / "twin").read_text(), "new\n")

    def test_its_folder_may_be_renamed_meanwhile(self) -> None:
        self.write("one/save", "old")
        self.write("a.bas", 'OPEN "one/save" FOR OUTPUT AS #1: NAME "one" AS "two": CLOSE')
        self.call("a.bas")
        self.assertEqual(self.names(), ["a.bas", "two", "two/save"])

    def test_a_run_that_fails_at_once_leaves_the_old_recording(self) -> None:
        old = self.write("best.replay", "an old recording")
        self.write("a.bas", 't = TEXT("a"): t = SPRITE("absent.png")')
        for options in (["--headless"], ["--png", "absent/a.png"]):
            errors = self.call("a.bas", "--record", "best.replay", *options, status=1)[1]
            self.assertIn("best.replay is as it was", errors)
        self.refusal("a.bas", "--record", "best.replay", "--trace", "absent/trace")
        self.assertEqual(old.read_text(), "an old recording")
        self.assertEqual(self.names(), ["a.bas", "best.replay"])

    def test_a_failure_that_follows_input_is_recorded(self) -> None:
        self.write("best.replay", "an old recording")
        self.write("a.bas", "INPUT n: PRINT 1 / n")
        self.call("a.bas", "--record", "best.replay", typed="0\n", status=1)
        self.assertIn("division", self.call("a.bas", "--replay", "best.replay", status=1)[1])
        self.assertEqual(self.names(), ["a.bas", "best.replay"])

    def test_a_replay_that_diverges_is_not_recorded_over(self) -> None:
        self.write("a.bas", "WAIT 1")
        self.call("a.bas", "--record", "best.replay")
        before = (self.folder / "best.replay").read_text()
        self.write("a.bas", "WAIT 0.5: END")
        self.call("a.bas", "--replay", "best.replay", "--record", "./best.replay", status=1)
        self.assertEqual((self.folder / "best.replay").read_text(), before)

    def test_the_repl_records_the_program_that_it_ran(self) -> None:
        recording = self.write("best.replay", "an old recording")
        self.call("repl", "--record", "best.replay", typed="10 WAIT 1\nRUN\n20 PRINT (\nRUN\n")
        self.assertTrue(recording.read_text().endswith("60 end\n"))
        self.assertEqual(self.names(), ["best.replay"])

    def test_a_killed_run_leaves_what_it_recorded(self) -> None:
        self.write("best.replay", "an old recording")
        run = self.begin_playing(
            'WAIT 10 TICKS: MKDIR "ready": DO: LOOP', "--record", "best.replay"
        )
        self.eventually((self.folder / "ready").exists, "tick 10")
        run.stop()
        self.assertIn("tick 9 ", self.call("test.bas", "--replay", "best.replay", "--hash")[1])
