"""Tests what needs a real terminal, a closed pipe or a full disk."""

import fcntl
import os
import pty
import select
import signal
import subprocess
import termios

from driver import PATIENCE, CommandTest


class Streams(CommandTest):
    def start(self, source: str, stdin: int, stdout: int) -> "subprocess.Popen[bytes]":
        self.write("test.bas", source)
        child = subprocess.Popen(
            [self.command, "run", "test.bas", "--headless"],
            cwd=self.folder,
            env=self.environment,
            stdin=stdin,
            stdout=stdout,
            stderr=subprocess.PIPE,
        )
        self.addCleanup(child.communicate)
        self.addCleanup(child.kill)
        return child

    def open_terminal(self) -> tuple[int, int]:
        ends = pty.openpty()
        for end in ends:
            self.addCleanup(os.close, end)
        return ends

    def expect(self, terminal: int, wanted: bytes) -> bytes:
        shown = b""
        while not shown.endswith(wanted):
            self.assertTrue(select.select([terminal], [], [], PATIENCE)[0], f"only {shown!r}")
            shown += os.read(terminal, 1)
        return shown

    def assert_fails(self, child: "subprocess.Popen[bytes]", reason: bytes) -> None:
        self.assertEqual(child.wait(PATIENCE), 1)
        assert child.stderr
        self.assertEqual(child.stderr.read().count(reason), 1)

    def test_keys_come_unechoed_and_lines_echoed(self) -> None:
        user, line = self.open_terminal()
        before = termios.tcgetattr(line)
        child = self.start(
            'k$ = INKEY$: PRINT "ready"\n'
            "FOR i = 1 TO 5\n"
            '  DO: k$ = INKEY$: LOOP WHILE k$ = ""\n'
            "  PRINT LEN(k$) * 1000 + ASC(RIGHT$(k$, 1));\n"
            "NEXT\n"
            'INPUT "Name"; n$: PRINT UCASE$(n$): k$ = INKEY$\n',
            line,
            line,
        )
        self.expect(user, b"ready\r\n")
        os.write(user, "é\x1b[A\r\x7f\x1b".encode())
        self.assertEqual(self.expect(user, b"? "), b" 1233  2072  1013  1008  1027 Name? ")
        os.write(user, b"ant\r")
        self.expect(user, b"ANT\r\n")
        self.assertEqual(child.wait(PATIENCE), 0)
        self.assertEqual(termios.tcgetattr(line), before)

    def test_an_interrupt_restores_the_terminal(self) -> None:
        user, line = self.open_terminal()
        before = termios.tcgetattr(line)
        child = self.start('COLOR 4: LOCATE , , 0: k$ = INKEY$: PRINT "ready": SLEEP\n', line, line)
        self.expect(user, b"ready\r\n")
        child.send_signal(signal.SIGINT)
        self.expect(user, b"\x1b[0m\x1b[?25h")
        self.assertEqual(child.wait(PATIENCE), 130)
        self.assertEqual(termios.tcgetattr(line), before)

    def test_a_key_ends_sleep_and_stays_to_be_read(self) -> None:
        user, line = self.open_terminal()
        self.start('k$ = INKEY$: PRINT "ready": SLEEP 600: PRINT "got "; INKEY$\n', line, line)
        self.expect(user, b"ready\r\n")
        os.write(user, b"q")
        self.expect(user, b"got q")

    def test_a_prompt_reaches_a_pipe_before_the_wait(self) -> None:
        child = self.start('INPUT "Name"; n$\n', subprocess.PIPE, subprocess.PIPE)
        assert child.stdout
        self.expect(child.stdout.fileno(), b"Name? ")

    def test_polling_ended_input_for_ever_is_an_error(self) -> None:
        child = self.start('WHILE INKEY$ = "": WEND\n', subprocess.DEVNULL, subprocess.DEVNULL)
        self.assert_fails(child, b"standard input has ended")

    def test_a_closed_pipe_is_reported(self) -> None:
        reader, writer = os.pipe()
        os.close(reader)
        child = self.start("ON ERROR RESUME NEXT\nDO: PRINT 1: LOOP\n", subprocess.DEVNULL, writer)
        os.close(writer)
        self.assert_fails(child, b"Broken pipe")

    def test_output_waits_for_room_in_a_pipe_that_does_not_block(self) -> None:
        reader, writer = os.pipe()
        os.set_blocking(writer, False)
        fcntl.fcntl(writer, fcntl.F_SETPIPE_SZ, 4096)
        words = ("help", "--markdown")
        with subprocess.Popen([self.command, *words], stdout=writer) as child, open(reader) as pipe:
            self.eventually(lambda: not select.select([], [writer], [], 0)[1], "a full pipe")
            os.close(writer)
            shown = pipe.read()
        self.assertEqual((child.returncode, shown), (0, self.call(*words).stdout))

    def test_a_file_that_cannot_grow_is_reported(self) -> None:
        opening = 'OPEN "out.txt" FOR OUTPUT AS #1: PRINT #1, SPACE$(5000)\n'
        for ending in ("CLOSE", "END", "DO: PRINT #1, 1: LOOP"):
            with self.subTest(ending):
                self.write("a.bas", opening + ending)
                errors = self.call("a.bas", status=1, room=1000).stderr
                self.assertIn('cannot write "out.txt"', errors)
