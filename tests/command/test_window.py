"""Tests the real window, on an X server of its own, with key presses and clicks from xdotool."""

import ctypes
import re
import signal
import subprocess
import time
from pathlib import Path

from driver import CommandTest, DisplayTest, Running
from pictures import BLACK, BLUE, RED, WHITE, Color, Frame, decode

SCENE = """
STAGE width = 640, height = 320, color = "blue", title = "Under test"
TARGET block = BOX(40, 40), x = 320, y = 160, color = "red"
"""
COUNTING = SCENE + "ON TICK\nPRINT TICK\nEND ON\n"
BOUND_COLOR = (0x30, 0xFF, 0x60)


class WindowTest(DisplayTest):
    window = ""

    def x(self, *words: str) -> str:
        done = subprocess.run(words, env=self.environment, capture_output=True, check=False)
        return done.stdout.decode().strip()

    def find_window(self) -> str:
        self.window = self.x("xdotool", "search", "--onlyvisible", "--class", "antbasic")
        return self.window

    def open(self, source: str, *options: str) -> Running:
        running = self.begin_playing(source, *options)
        self.eventually(self.find_window, "the window")
        self.x("xdotool", "windowfocus", "--sync", self.window)
        self.eventually(lambda: RED in self.screenshot().colors(), "the first frame")
        return running

    def screenshot(self) -> Frame:
        path = self.folder / "window.xwd"
        self.x("xwd", "-silent", "-id", self.window, "-out", str(path))
        return decode(path)[0]

    def keys(self, *names: str) -> None:
        self.x("xdotool", "key", *names)

    def click(self, x: int, y: int) -> None:
        self.x("xdotool", "mousemove", "--window", self.window, str(x), str(y), "click", "1")

    def press_close_button(self) -> None:
        """Sends what a window manager would."""
        xlib = ctypes.CDLL("libX11.so.6")
        xlib.XOpenDisplay.restype = ctypes.c_void_p
        display = ctypes.c_void_p(xlib.XOpenDisplay(self.environment["DISPLAY"].encode()))
        protocols = xlib.XInternAtom(display, b"WM_PROTOCOLS", 0)
        delete = xlib.XInternAtom(display, b"WM_DELETE_WINDOW", 0)
        client_message, window = 33, int(self.window)
        event = (ctypes.c_long * 24)(client_message, 0, 0, 0, window, protocols, 32, delete)
        xlib.XSendEvent(display, ctypes.c_ulong(window), 0, ctypes.c_long(0), event)
        xlib.XCloseDisplay(display)


class Picture(WindowTest):
    def test_it_is_what_an_export_holds(self) -> None:
        source = SCENE + 'TARGET t = TEXT("Ünïcödé"), x = 99, y = 99, heading = 20'
        self.open(source)
        self.assertEqual(self.x("xdotool", "getwindowname", self.window), "Under test")
        self.play(source, "--png", "out.png")
        self.assertEqual(self.screenshot(), decode(self.folder / "out.png")[0])

    def test_a_resized_window_is_letterboxed_and_the_pointer_follows(self) -> None:
        running = self.open(SCENE + "ON CLICK block\nPRINT MOUSE.x; MOUSE.y\nEND ON")
        self.x("xdotool", "windowmove", self.window, "0", "0")
        self.x("xdotool", "windowsize", "--sync", self.window, "320", "400")

        def letterboxed() -> bool:
            frame = self.screenshot()
            return [frame.at(160, y) for y in (119, 120, 200, 280)] == [BLACK, BLUE, RED, BLACK]

        self.eventually(letterboxed, "black bars")
        self.click(10, 130)
        self.click(165, 195)
        self.assertEqual(running.line(), "330 150")

    def test_bounds_can_be_shown(self) -> None:
        self.open(SCENE + "block.x = 320.5")
        self.keys("F8")
        self.eventually(lambda: BOUND_COLOR in self.screenshot().colors(), "the bounds")

    def test_times_can_be_shown(self) -> None:
        self.open(SCENE)
        self.keys("F9")
        self.eventually(lambda: self.screenshot().at(8, 8) != BLUE, "the panel")


class Input(WindowTest):
    def test_keys_have_their_names(self) -> None:
        names = {"a": "a", "Left": "left", "Return": "enter", "Shift_R": "shift", "space": "space"}
        handlers = "".join(f'ON KEY "{n}"\nPRINT "{n}"\nEND ON\n' for n in names.values())
        running = self.open(SCENE + handlers)
        for key, name in names.items():
            self.keys(key)
            self.assertEqual(running.line(), name)

    def test_a_recording_replays_headless_to_the_same_hash(self) -> None:
        source = (
            SCENE
            + """
            RANDOMIZE
            ON TICK
              block.x += KEY("left") * RND
            END ON
            ON KEY "mouse:left"
              TWEEN block, y = MOUSE.y FOR 0.1 THEN PRINT "moved"
            END ON
            """
        )
        running = self.open(source, "--record", "run.replay", "--hash")
        self.x("xdotool", "keydown", "Left", "sleep", "0.2", "key", "F7", "keyup", "Left")
        self.x("xdotool", "key", "--delay", "100", "Left")
        self.click(50, 60)
        self.assertEqual(running.line(), "moved")
        self.press_close_button()
        status, errors = running.finish()
        self.assertEqual(status, 0)
        self.assertIn("down left", (self.folder / "run.replay").read_text())
        again = self.play(source, "--headless", "--replay", "run.replay", "--hash")
        self.assertEqual(again.stdout, "moved\n")
        self.assertEqual(again.stderr.splitlines()[-1], errors.splitlines()[-1])


class Time(WindowTest):
    def settled_tick(self, running: Running, tick: int) -> int:
        """The last tick that is printed before the run stands still."""
        while True:
            time.sleep(0.5)
            if running.lines.empty():
                return tick
            while not running.lines.empty():
                tick = int(running.line())

    def test_pause_step_and_rewind(self) -> None:
        running = self.open(COUNTING)
        while int(running.line()) < 70:
            pass
        self.keys("F5")
        self.eventually(lambda: self.screenshot().at(8, 8) != BLUE, "the pause")
        tick = self.settled_tick(running, 70)
        self.keys("F6")
        self.assertEqual(int(running.line()), tick + 1)
        self.keys("shift+F6", "shift+F6", "F6")
        self.assertEqual(int(running.line()), tick)
        self.keys("F7", "F5")
        self.assertEqual([int(running.line()) for _ in range(2)], [tick - 59, tick - 58])

    def test_ticks_are_not_hurried(self) -> None:
        start = time.monotonic()
        self.play(SCENE + "WAIT 1\nEND 3", status=3)
        self.assertGreaterEqual(time.monotonic() - start, 1)

    def test_an_idle_scene_sleeps(self) -> None:
        running = self.open(SCENE)

        def wakings() -> int:
            threads = Path(f"/proc/{running.process.pid}/task").glob("*/status")
            counts = (re.findall(r"\nvoluntary_\w+:\s+(\d+)", t.read_text())[0] for t in threads)
            return sum(map(int, counts))

        before, start = wakings(), time.monotonic()
        time.sleep(1)
        self.assertLess((wakings() - before) / (time.monotonic() - start), 40)


class Endings(WindowTest):
    def test_it_closes_whatever_the_program_is_doing(self) -> None:
        spin = "DO\nn += 1\nLOOP"
        for ending in ("", spin, "WAIT 0.1\n" + spin, "INPUT n", 'WAIT FOR KEY "z"'):
            with self.subTest(ending):
                running = self.open(SCENE + ending)
                self.press_close_button()
                self.assertEqual(running.finish(), (0, ""))

    def test_control_q_closes_it(self) -> None:
        running = self.open(SCENE)
        self.keys("ctrl+q")
        self.assertEqual(running.finish(), (0, ""))

    def test_an_interrupt_ends_a_paused_run(self) -> None:
        running = self.open(COUNTING)
        self.keys("F5")
        self.eventually(lambda: self.screenshot().at(8, 8) != BLUE, "the pause")
        running.process.send_signal(signal.SIGINT)
        self.assertEqual(running.finish()[0], 130)

    def test_a_program_that_draws_nothing_just_ends(self) -> None:
        done = self.play('WAIT 0.1\nPRINT "done"')
        self.assertEqual((done.stdout, done.stderr), ("done\n", ""))

    def test_ticks_ends_a_windowed_run(self) -> None:
        self.assertRegex(self.play(SCENE, "--ticks", "9", "--hash").stderr, r"^tick 9 hash")


class Live(WindowTest):
    def test_the_stage_runs_while_a_line_is_typed(self) -> None:
        repl = self.terminal()

        def shows(color: Color) -> bool:
            return bool(self.find_window()) and self.screenshot().at(320, 160) == color

        repl.send(SCENE)
        self.eventually(lambda: shows(RED), "the block")
        repl.send('TWEEN block, color = "white" FOR 0.5\nblock.color = "bl')
        self.eventually(lambda: shows(WHITE), "the end of the tween")
        self.press_close_button()
        self.eventually(lambda: not self.find_window(), "the window to close")
        repl.send('ack"\n')
        self.eventually(lambda: shows(BLACK), "a new window")
        repl.send("END 4\n")
        self.assertEqual(repl.wait(), 4)

    def test_a_watched_program_keeps_its_window(self) -> None:
        running = self.open(SCENE, "--watch")
        self.write("test.bas", SCENE.replace("red", "white"))
        self.eventually(lambda: self.screenshot().at(320, 160) == WHITE, "the new code")
        self.press_close_button()
        self.assertEqual(running.finish()[0], 0)


class NoDisplay(CommandTest):
    def test_it_is_said_in_one_line(self) -> None:
        choices: list[dict[str, str]] = [{}, {"SDL_VIDEODRIVER": "x11"}]
        for variables in choices:
            self.environment.update(variables)
            done = self.play(SCENE + 'WAIT 1000\nPRINT "done"')
            self.assertEqual(done.stdout, "done\n")
            self.assertRegex(done.stderr, r"^antbasic: there is no display.*headless\n$")

    def test_it_is_not_said_if_there_is_nothing_to_see(self) -> None:
        self.assertEqual(self.play("PRINT 1").stderr, "")
