"""The REPL and --watch with a window, on an X server of the test's own."""

import subprocess

from driver import PATIENCE, DisplayTest, Terminal

COUNTER = """TARGET ball = CIRCLE(9)
ON KEY "space"
  presses += %d
  PRINT $"presses: {presses}."
END ON
ON TICK
  IF TICK MOD 20 = 0 THEN PRINT "version %d"
END ON
"""


class WithAWindow(DisplayTest):
    def press_in_window(self, key: str) -> None:
        words = "search --sync --onlyvisible --class antbasic windowfocus --sync".split()
        subprocess.run(["xdotool", *words], env=self.environment, check=True, timeout=PATIENCE)
        subprocess.run(["xdotool", "key", key], env=self.environment, check=True)

    def start(self) -> Terminal:
        terminal = self.terminal()
        terminal.expect("> ")
        terminal.enter("TARGET ball = CIRCLE(9)")
        return terminal

    def test_the_stage_runs_while_a_line_is_half_typed(self) -> None:
        terminal = self.start()
        terminal.enter('ON KEY "space": TWEEN ball, x = 99 FOR 0.1 THEN PRINT "there": END ON')
        terminal.send("ball.x + ")
        terminal.expect("ball.x + ")
        self.press_in_window("space")
        terminal.expect("there\n> ball.x + ")
        self.assertEqual(terminal.enter("1").strip(), "100")

    def test_a_faulty_handler_is_reported_once_and_can_be_replaced(self) -> None:
        terminal = self.start()
        terminal.send("ON TICK: n = 1 / zero: END ON\r")
        terminal.expect("division by zero")
        terminal.expect("\n> ")
        terminal.send("ON TICK: n += 1: END ON\rWAIT UNTIL n > 5: PRINT 6 * 7\r")
        self.assertNotIn("division by zero", terminal.expect("42"))

    def test_ctrl_c_stops_a_handler_that_spins(self) -> None:
        terminal = self.start()
        terminal.enter('ON KEY "space": PRINT 6 * 7: DO: k$ = INKEY$: LOOP: END ON')
        self.press_in_window("space")
        terminal.expect("42")
        terminal.send("\x03")
        terminal.expect("interrupted")
        terminal.send("ball.radius * 100\r")
        terminal.expect("900")

    def test_a_save_replays_the_keys_so_far_in_the_new_code(self) -> None:
        self.write("game.bas", COUNTER % (1, 1))
        terminal = self.terminal("run", "--watch", "game.bas")
        terminal.expect("version 1")
        self.press_in_window("space")
        terminal.expect("presses: 1.")
        self.write("game.bas", "PRINT (")
        terminal.expect("error")
        terminal.expect("version 1")
        self.write("game.bas", COUNTER % (10, 2))
        terminal.expect("version 2")
        self.press_in_window("space")
        terminal.expect("presses: 20.")
