"""run, compile, check, disasm and help: their options, messages and exit statuses."""

import shutil
import subprocess

from driver import CommandTest

FAILING = """PRINT "kept"
Outer 0
SUB Outer (n)
  PRINT Inner(n)
END SUB
FUNCTION Inner (n)
  Inner = 1 / n
END FUNCTION
"""


class Usage(CommandTest):
    def test_help_and_version_go_to_standard_output(self) -> None:
        self.assertIn("compile", self.call("--help")[0])
        self.assertIn("--ticks", self.call("run", "--help")[0])
        self.assertRegex(self.call("--version")[0], r"^antbasic \d+\.\d+\.\d+\n$")
        self.assertIn("MID$(", self.call("help", "mid$")[0])

    def test_two_options_cannot_name_one_file(self) -> None:
        self.write("a.bas", "PRINT 1")
        replay = self.write("keys", "antbasic-replay 1\n")
        errors = self.refusal("a.bas", "--replay", "keys", "--trace", "./keys")
        self.assertIn("--replay and --trace", errors)
        self.assertEqual(replay.read_text(), "antbasic-replay 1\n")
        self.assertIn("both name", self.refusal("a.bas", "--png", "new", "--gif", "new"))
        self.call("a.bas", "--headless", "--trace", "/dev/null", "--record", "/dev/null")

    def test_a_trace_can_share_redirected_output(self) -> None:
        self.write("a.bas", 'PRINT "hello"')
        log = self.folder / "log"
        with log.open("w") as output:
            words = [self.command, "a.bas", "--headless", "--trace", "/dev/stdout"]
            subprocess.run(words, cwd=self.folder, stdout=output, check=True)
        self.assertIn("hello", log.read_text())
        self.assertIn('"tick":0', log.read_text())

    def test_bad_usage_names_the_cause(self) -> None:
        self.write("a.bas", "PRINT 1")
        self.assertIn("--ticks", self.refusal("run", "a.bas", "--tikcs", "3"))
        self.assertIn("whole number", self.refusal("run", "a.bas", "--ticks", "-1"))
        self.assertIn("auto, off or always", self.refusal("a.bas", "--jit", "on"))
        self.assertIn("compile", self.refusal("compil", "a.bas"))
        self.assertIn("needs the name of a file", self.refusal("run"))
        self.assertIn("b.bas", self.refusal("run", "b.bas"))
        self.assertIn("nowhere", self.refusal("run", "a.bas", "--allow", "nowhere"))


class Running(CommandTest):
    def test_a_missing_plug_in_is_named(self) -> None:
        self.command = shutil.copy(self.command, self.home)
        for use, name in (('t = TEXT("a")', "graphics"), ('CUE "test.bas"', "decoder")):
            errors = self.play(use, "--headless", status=1).stderr
            self.assertRegex(errors, rf"^test.bas:1:.* cannot load the {name} plug-in")

    def test_the_ways_to_name_a_program(self) -> None:
        self.write("mon dossier/é.bas", "PRINT COMMAND$")
        self.assertEqual(self.call("mon dossier/é.bas", "--", "a", "--b"), ("a --b\n", ""))
        self.assertEqual(self.call("--seed", "1", "mon dossier/é.bas"), ("\n", ""))
        self.assertEqual(self.call("run", "-", typed="PRINT 2: END 7", status=7), (" 2 \n", ""))

    def test_an_error_shows_its_line_and_its_calls(self) -> None:
        self.write("a.bas", FAILING)
        self.call("compile", "a.bas")
        for name in ("a.bas", "a.abc"):
            output, errors = self.call(name, status=1)
            self.assertEqual(output, "kept\n")
            self.assertRegex(
                errors, r"^a.bas:7:\d+: error: division by zero\n.*Inner = 1 / n\n.*\^"
            )
            self.assertRegex(errors, r"Outer at a.bas:4\n.* at a.bas:2\n")

    def test_bytecode_never_shows_a_source_that_has_changed(self) -> None:
        self.write("a.bas", FAILING)
        self.call("compile", "a.bas")
        self.write("a.bas", "' other\n" * 9)
        errors = self.call("a.abc", status=1)[1]
        self.assertIn("a.bas:7:", errors)
        self.assertNotIn("other", errors)

    def test_ticks_and_hash(self) -> None:
        self.write("a.bas", "ON TICK\nn += 1\nEND ON")
        self.assertRegex(self.call("a.bas", "--ticks", "5", "--hash")[1], r"^tick 5 hash \w{16}\n$")

    def test_limits_stop_a_run(self) -> None:
        self.write("spin.bas", 'PRINT "kept"\nDO: n += 1: LOOP')
        output, errors = self.call("spin.bas", "--timeout", "0.5", status=1)
        self.assertEqual(output, "kept\n")
        self.assertRegex(errors, r"spin.bas:2:.*time limit")
        self.write("grow.bas", 's$ = "x": DO: s$ = s$ + s$: LOOP')
        self.assertIn("memory", self.call("grow.bas", "--max-memory", "16", status=1)[1])

    def test_ctrl_c_restores_the_terminal(self) -> None:
        self.write("a.bas", 'k$ = INKEY$: PRINT "ready"\nDO: LOOP UNTIL INKEY$ = "q"')
        terminal = self.terminal("a.bas")
        terminal.expect("ready")
        terminal.send("\x03")
        self.assertEqual(terminal.wait(), 130)
        self.assertTrue(terminal.echoes())

    def test_colour_is_for_terminals(self) -> None:
        self.write("a.bas", "PRINT (")
        self.assertNotIn("\x1b", self.refusal("a.bas"))
        terminal = self.terminal("a.bas")
        terminal.expect("error:")
        self.assertIn(b"\x1b[", terminal.received)


class Sources(CommandTest):
    def test_another_encoding_must_be_named(self) -> None:
        self.write("dos.bas", b'CLS\r\nPRINT "caf\x82"; CHR$(219)\r\n\x1a')
        self.assertRegex(self.refusal("dos.bas"), r"(?s)dos.bas:2:.*--encoding")
        self.assertEqual(self.call("dos.bas", "--encoding", "cp437")[0], "café█\n")
        self.assertIn("klingon", self.refusal("dos.bas", "--encoding", "klingon"))
        self.write("wide.bas", 'PRINT "é"'.encode("utf-16"))
        self.assertIn("utf-16", self.refusal("wide.bas"))
        self.assertEqual(self.call("wide.bas", "--encoding", "utf-16")[0], "é\n")

    def test_include_stays_in_the_allowed_folders(self) -> None:
        self.write("../library/lib.bas", "PRINT 1")
        self.write("a.bas", 'INCLUDE "../library/lib.bas"')
        self.assertIn("a.bas:1:1: error: cannot include", self.refusal("a.bas"))
        self.assertEqual(self.call("a.bas", "--allow", "../library")[0], " 1 \n")

    def test_check_reports_everything_and_runs_nothing(self) -> None:
        self.write("good.bas", "PRINT 1")
        self.write("bad.bas", 'PRINT 1\nx = (\ny$ = 1\nPRNT "a"')
        self.assertEqual(self.call("check", "good.bas"), ("", ""))
        self.assertEqual(self.refusal("check", "bad.bas", "good.bas").count("error:"), 3)


class Bytecode(CommandTest):
    def test_the_bytes_do_not_depend_on_the_folder_or_the_line_ends(self) -> None:
        self.write("one/a.bas", FAILING)
        self.write("two/a.bas", "\ufeff" + FAILING.replace("\n", "\r\n"))
        self.call("compile", "one/a.bas", "-o", "1.abc")
        self.call("compile", str(self.folder / "two/a.bas"), "-o", "2.abc")
        self.assertEqual((self.folder / "1.abc").read_bytes(), (self.folder / "2.abc").read_bytes())

    def test_no_failure_costs_a_file(self) -> None:
        old = self.write("a.abc", "old")
        self.write("bad.bas", "PRINT (")
        self.refusal("compile", "bad.bas", "-o", "a.abc")
        self.assertEqual(old.read_text(), "old")
        good = self.write("good.bas", "PRINT 1")
        self.refusal("compile", "good.bas", "-o", "./good.bas")
        self.refusal("run", "good.bas", "--record", "good.bas")
        self.assertEqual(good.read_text(), "PRINT 1")

    def test_a_damaged_file_is_refused(self) -> None:
        self.write("a.bas", FAILING)
        self.call("compile", "a.bas")
        whole = (self.folder / "a.abc").read_bytes()
        for damaged in (b"", whole[:-3], whole[:40] + bytes([whole[40] ^ 1]) + whole[41:]):
            self.write("a.abc", damaged)
            self.assertIn("a.abc", self.refusal("a.abc"))

    def test_the_listing_has_the_source_lines(self) -> None:
        self.write("a.bas", FAILING)
        self.call("compile", "a.bas")
        self.assertIn('PRINT "kept"', self.call("disasm", "a.bas")[0])
        self.assertEqual(self.call("disasm", "a.abc"), self.call("disasm", "a.bas"))


class Watching(CommandTest):
    def test_each_save_runs_and_a_mistake_changes_nothing(self) -> None:
        self.write("part.bas", 'PRINT "first"')
        self.write("a.bas", 'INCLUDE "part.bas"')
        terminal = self.terminal("run", "--watch", "a.bas")
        terminal.expect("first")
        self.write("part.bas", "PRINT (")
        terminal.expect("part.bas:1:8: error")
        self.write("part.bas", 'PRINT "spinning": DO: k$ = INKEY$: LOOP')
        terminal.expect("spinning")
        self.write("new.tmp", 'PRINT "renamed"').rename(self.folder / "a.bas")
        terminal.expect("renamed")
        terminal.send("\x03")
        self.assertEqual(terminal.wait(), 130)

    def test_new_code_takes_over_at_the_same_tick(self) -> None:
        program = 'FOR i = 1 TO 99: PRINT $"<{TICK}>";: x = 1 / (i - %d): WAIT: NEXT'
        self.write("a.bas", program % 50)
        terminal = self.terminal("run", "--watch", "a.bas")
        terminal.expect("division by zero")
        terminal.expect("waiting")
        self.write("a.bas", program % 500)
        after_reload = terminal.expect("<98>")
        self.assertIn("<50>", after_reload)
        self.assertNotIn("<48>", after_reload)
