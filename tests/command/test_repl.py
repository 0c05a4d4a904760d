"""The REPL, through a pipe and at a terminal."""

from driver import CommandTest, Terminal


class Piped(CommandTest):
    def session(self, *lines: str, status: int = 0) -> tuple[list[str], str]:
        output, errors = self.call(typed="\n".join(lines), status=status)
        return [line.strip() for line in output.splitlines()], errors

    def test_it_keeps_variables_and_prints_expressions(self) -> None:
        lines = [
            "x = 6",
            "x * 7",
            "x",
            "x - 1",
            "10 MOD 4",
            "1E2",
            'LEN("ab")',
            "PI > 3",
            '"a"',
            "7",
        ]
        printed = ["42", "6", "5", "2", "100", "2", "-1", "a", "7"]
        self.assertEqual(self.session(*lines), (printed, ""))

    def test_blocks_span_lines_and_can_be_redefined(self) -> None:
        printed, errors = self.session(
            "FUNCTION F (n)\nRETURN n + 1\nEND FUNCTION",
            "SUB Show\nFOR i = 1 TO 2\nPRINT F(i) + _\n0\nNEXT\nEND SUB",
            "Show",
            "FUNCTION F (n)\nRETURN n * 10\nEND FUNCTION",
            "Show",
            "F(3)",
        )
        self.assertEqual((printed, errors), (["2", "3", "10", "20", "30"], ""))

    def test_native_code_notices_what_later_entries_do(self) -> None:
        entries = [
            "DIM SHARED gain, total: REDIM SHARED weights(1): gain = 2",
            "FUNCTION Part\nRETURN gain + UBOUND(weights)\nEND FUNCTION",
            "SUB Sum (step_size)\ntotal = 0\nFOR i = 1 TO 100000\ntotal += Part: step_size += 1"
            "\nNEXT\nPRINT total / 100000\nEND SUB",
            "Sum 0",
            "gain = 3: Sum 0",
            "REDIM weights(5): Sum 0",
            "Sum total",
            "FUNCTION Part\ntotal += 1: RETURN 1\nEND FUNCTION",
            "Sum 0",
        ]
        printed = {
            jit: self.call("--jit", jit, typed="\n".join(entries)) for jit in ("off", "always")
        }
        self.assertEqual(printed["off"].stdout.split()[:4], ["3", "4", "8", "9"])
        self.assertEqual(printed["always"], printed["off"])

    def test_a_mistake_loses_nothing(self) -> None:
        lines = ["x = 1", "x = (", 'x = "a"', "x = 2: x = 1 / 0", 'PRNT "a"', "CLZ", "x"]
        printed, errors = self.session(*lines)
        self.assertEqual(printed, ["2"])
        self.assertEqual(errors.count("error:"), 5)

    def test_time_passes_only_at_wait(self) -> None:
        printed, errors = self.session(
            "TARGET a = CIRCLE(5)",
            "TWEEN a, x = 60 FOR 1",
            '  THEN PRINT "arrived"',
            "a.x",
            "WAIT 0.5",
            "a.x",
            "WAIT FOR a: WAIT",
        )
        self.assertEqual((printed, errors), (["0", "30", "arrived"], ""))

    def test_then_continues_any_step(self) -> None:
        printed, errors = self.session(
            "TARGET a = POINT()",
            "WAIT 3 TICKS\nTHEN PRINT TICK",
            "a.x = 1\nTHEN WAIT 1 TICKS\n' a comment\n\nTHEN PRINT TICK",
            "n = 1 THEN WAIT 2 TICKS\nTHEN PRINT TICK",
            "WAIT 1",
        )
        self.assertEqual((printed, errors), (["1", "2", "3"], ""))

    def test_scenes_and_handlers_can_be_redefined(self) -> None:
        define = 'SCENE s\nEMIT "e", %d\nEND SCENE\nON "e", n\nPRINT n * %d\nEND ON\nPLAY s: WAIT'
        self.assertEqual(self.session(define % (1, 1), define % (2, 10)), (["1", "20"], ""))

    def test_a_target_is_described(self) -> None:
        printed, errors = self.session("TARGET a = BOX(1, 1), y = 2", "a", "DESPAWN a", "a")
        self.assertEqual((printed, errors), (["target at 0, 2", "NOTHING"], ""))

    def test_scenes_elements_and_members_are_described(self) -> None:
        printed, errors = self.session(
            "TARGET row(2) = POINT(), x = 3",
            "TARGET kid = POINT(), parent = row(2)",
            "SCENE s\nWAIT 2\nEND SCENE",
            "row(2)",
            "kid.parent",
            "s",
            "DIM unset AS TIMELINE",
            "unset",
        )
        described = ["target at 3, 0", "target at 3, 0", "timeline at 0 of 2 seconds", "NOTHING"]
        self.assertEqual((printed, errors), (described, ""))

    def test_a_faulty_entry_defines_and_redefines_nothing(self) -> None:
        printed, errors = self.session(
            "x = 1",
            "FUNCTION F\nF = 2\nEND FUNCTION",
            'DIM x AS STRING: y = "a": z = Nope(1, "")',
            "FUNCTION F$ (n)\nF$ = n\nEND FUNCTION",
            'FUNCTION G\nG = 1 + ""\nEND FUNCTION',
            "y = 3: G = 4",
            "PRINT x + F + y + G",
        )
        self.assertEqual((printed, errors.count("error:")), (["10"], 3))

    def test_rewind(self) -> None:
        printed, errors = self.session(
            "TARGET a = CIRCLE(5), vx = 60",
            "n = 1",
            "WAIT 2",
            "n = 2",
            "REWIND 1",
            "ROUND(a.x)",
            "n",
        )
        self.assertEqual((printed, errors), (["60", "1"], ""))

    def test_numbered_lines(self) -> None:
        printed, errors = self.session(
            "20 PRINT n", "10 n = n + 1", "15 STOP", "15", "30 END", "LIST", "RUN", "RUN", "n + 1",
            'SAVE "p"', "NEW", "LIST", 'LOAD "p.bas"', "LIST 20-",
        )  # fmt: skip
        listing = ["10 n = n + 1", "20 PRINT n", "30 END"]
        self.assertEqual((printed, errors), ([*listing, "1", "1", "2", *listing[1:]], ""))
        self.assertEqual((self.folder / "p.bas").read_text().splitlines(), listing)

    def test_a_failed_command_keeps_the_program_and_the_files(self) -> None:
        old = self.write("old.bas", "PRINT 1\n")
        printed, errors = self.session(
            'SAVE "old"', "x = 5", "10 y = (", 'LOAD "no"', "RUN", "LIST", "x"
        )
        self.assertEqual(printed, ["10 y = (", "5"])
        self.assertEqual(errors.count("error:"), 3)
        self.assertEqual(old.read_text(), "PRINT 1\n")

    def test_own_names_win_over_its_commands(self) -> None:
        self.assertEqual(self.session("list = 3", "list", "run = 4", "run"), (["3", "4"], ""))
        self.assertEqual(self.session("list1 = 5", "list1"), (["5"], ""))

    def test_input_shares_the_pipe(self) -> None:
        self.assertEqual(self.session("LINE INPUT a$", "some words", "LEN(a$)")[0][-1], "10")

    def test_the_ends_of_a_session(self) -> None:
        self.assertEqual(self.session("END 3", "1", status=3), ([], ""))
        self.assertIn("this DO has no LOOP", self.session("DO", "PRINT 1")[1])

    def test_help(self) -> None:
        printed, errors = self.session("HELP tween", "HELP twen")
        self.assertIn("TWEEN", printed[0])
        self.assertIn("did you mean", errors)


class AtATerminal(CommandTest):
    def start(self) -> Terminal:
        terminal = self.terminal()
        self.assertIn("AntBASIC", terminal.expect("> "))
        return terminal

    def test_editing_and_blocks(self) -> None:
        terminal = self.start()
        self.assertEqual(terminal.enter("2 * 3\x1b[D1").strip(), "26")
        self.assertEqual(terminal.enter('LEN("é日")').strip(), "2")
        terminal.enter("FOR i = 1 TO 3", "... ")
        terminal.enter("\tPRINT i;", "... ")
        self.assertEqual(terminal.enter("NEXT").split(), ["1", "2", "3"])
        terminal.send("\x04")
        self.assertEqual(terminal.wait(), 0)
        self.assertTrue(terminal.echoes())

    def test_history_outlives_the_session(self) -> None:
        first = self.start()
        first.enter("6 * 7")
        first.process.terminate()
        first.wait()
        self.assertTrue(first.echoes())
        self.assertEqual(self.start().enter("\x1b[A").strip(), "42")

    def test_completion(self) -> None:
        terminal = self.start()
        terminal.enter("TARGET spaceship = BOX(1, 1), heading = 90")
        self.assertEqual(terminal.enter("pri\t spaces\t.head\t").strip(), "90")
        self.assertEqual(terminal.enter("stage.ra\t").strip(), "60")
        terminal.send("RE\t")
        self.assertIn("RESTORE", terminal.expect("REWIND"))

    def test_ctrl_c_loses_nothing(self) -> None:
        terminal = self.start()
        terminal.enter("kept = 5")
        for endless in ("DO: k$ = INKEY$: LOOP", "DO: WAIT: k$ = INKEY$: LOOP", "INPUT a"):
            terminal.send(f"PRINT 6 * 7: {endless}\r")
            terminal.expect("42")
            terminal.send("\x03")
            terminal.expect("\n> ")
        terminal.enter("SUB Unwanted", "... ")
        terminal.send("half a line")
        terminal.expect("half a line")
        terminal.send("\x03")
        terminal.expect("\n> ")
        self.assertEqual(terminal.enter("kept").strip(), "5")

    def test_input_and_pasted_lines(self) -> None:
        terminal = self.start()
        terminal.send('INPUT "Age"; age\r')
        terminal.expect("Age? ")
        terminal.enter("20")
        terminal.send("age += 1\rage *= 2\rage + 100\r")
        terminal.expect("142")
