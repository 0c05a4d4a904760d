"""Up to each limit of docs/limits.md a program works, and past it comes a refusal."""

import os
import select
import signal
import subprocess
import time
from collections.abc import Callable

from driver import PATIENCE, CommandTest, LimitTest


def lines(template: str, count: int) -> str:
    return "".join(template.replace("~", str(n)) + "\n" for n in range(count))


class SourceLimits(CommandTest):
    def check(self, limit: int, make: Callable[[int], str], message: str) -> None:
        self.write("a.bas", make(limit) + '\nPRINT "fits"')
        self.assertEqual(self.call("a.bas", "--headless")[0], "fits\n")
        self.write("a.bas", make(limit + 1) + '\nPRINT "fits"')
        self.assertRegex(self.refusal("a.bas"), message)

    def test_size(self) -> None:
        self.check(64 << 20, lambda n: "'" * (n - len('\nPRINT "fits"')), "64 MiB")

    def test_blocks(self) -> None:
        self.check(200, lambda n: "IF x THEN\n" * n + "END IF\n" * n, "nested.* 200")

    def test_parentheses(self) -> None:
        self.check(200, lambda n: f"x = {'(' * n}1{')' * n}", "nested.* 200")

    def test_operators(self) -> None:
        self.check(100_000, lambda n: "x = x" + "+x" * (n - 1), "100,?000")

    def test_a_name(self) -> None:
        self.check(255, lambda n: "x" * n + " = 1", "255")

    def test_dimensions(self) -> None:
        self.check(60, lambda n: f"DIM a({', '.join('0' * n)})", "60")

    def test_values_in_a_record(self) -> None:
        self.check(
            1 << 22, lambda n: f"TYPE t\na(1 TO {n}) AS LONG\nEND TYPE\nDIM v AS t", "4,?194"
        )

    def test_nested_records(self) -> None:
        def make(depth: int) -> str:
            types = ["LONG", *(f"t{level}" for level in range(depth))]
            pairs = zip(types, types[1:])
            text = "".join(f"TYPE {outer}\na AS {inner}\nEND TYPE\n" for inner, outer in pairs)
            return f"{text}DIM v(1) AS {types[-1]}: v(0) = v(RND)"

        self.check(200, make, "nested.* 200")

    def test_a_line_number(self) -> None:
        self.check(2**31 - 1, lambda n: f"GOTO {n}\n{n} REM", "2147483647")

    def test_a_fixed_string(self) -> None:
        self.check(1 << 24, lambda n: f'DIM s AS STRING * {n}: s = "a"', "16777216")

    def test_the_bounds_of_a_field(self) -> None:
        self.check(1 << 48, lambda n: f"TYPE t\na({n} TO {n}) AS LONG\nEND TYPE", str(1 << 48))

    def test_paths(self) -> None:
        self.check(100_000, lambda n: f'DRAW "{"R" * n}"', "100000 moves")
        self.check(10**9, lambda n: f'DRAW "R{n}"', "1000000000")

    def test_included_files(self) -> None:
        self.write("empty.bas", "")
        self.check(10_000, lambda n: 'INCLUDE "empty.bas"\n' * n, "10000 files")

    def test_calls_that_double_at_each_level_compile(self) -> None:
        chain = "".join(f"DEF FNa{n + 1}(x) = FNa{n}(x) + FNa{n}(x)\n" for n in range(60))
        self.write("a.bas", f"DEF FNa0(x) = x\n{chain}PRINT FNa60(1)")
        self.call("check", "a.bas", "--max-memory", "8")

    def test_includes(self) -> None:
        for depth in range(1, 34):
            self.write(f"{depth}.bas", f'INCLUDE "{depth - 1}.bas"' if depth > 1 else "")
        self.check(32, lambda n: f'INCLUDE "{n}.bas"', "32")

    def test_nesting_far_past_the_limit_does_not_overflow_the_stack(self) -> None:
        for head, repeated in [
            ("x = ", "("),
            ("x = ", "a("),
            ("x = ", "-"),
            ("x = ", "NOT "),
            ("x = 2", " ^ -2"),
            ("x = a", "(1).b"),
            ("x$ = ", '$"{'),
            ("", "IF x THEN "),
            ("", "IF x THEN y = 1 ELSE "),
            ("", "DO\n"),
            ("", "FOR i = 1 TO 2\n"),
        ]:
            with self.subTest(repeated):
                self.write("a.bas", head + repeated * 50_000)
                self.assertIn("error", self.refusal("check", "a.bas"))

    def test_properties(self) -> None:
        self.write("a.bas", "t = POINT()\n" + lines("PROPERTY p~: t.p~ = 1", 3900))
        self.call("a.bas", "--headless")
        self.write("a.bas", "t = POINT()\n" + lines("PROPERTY p~: t.p~ = 1", 4097))
        self.assertIn("the limit is 4096", self.refusal("a.bas"))


class RunLimits(LimitTest):
    def test_calls(self) -> None:
        self.check("SUB p(BYVAL n%)\nIF n% THEN p n% - 1\nEND SUB\np 1E6: FITS: p -1", "64 MiB")

    def test_gosubs(self) -> None:
        self.check("deeper: IF n = 2 ^ 22 THEN FITS\nn += 1: GOSUB deeper", "4194304 GOSUBs")

    def test_a_string(self) -> None:
        self.check('s$ = SPACE$(2 ^ 30 - 1): FITS: s$ += "x"', "the limit is 1073741823")

    def test_targets(self) -> None:
        self.check("FOR i = 1 TO 2 ^ 22: t = POINT(): NEXT: FITS: t = POINT()", "4194304")

    def test_scripts(self) -> None:
        self.check("SUB p\nEND SUB\nFOR i = 2 TO 2 ^ 20: START p: NEXT: FITS: START p", "1048576")

    def test_steps(self) -> None:
        self.check(
            "SCENE gaps(n)\nFOR i = 1 TO n: WAIT 1: NEXT\nEND SCENE\n"
            "SCENE whole(tl AS TIMELINE, n)\nFOR i = 1 TO 1024: PLAY tl: NEXT\n"
            "IF n THEN WAIT 1\nEND SCENE\n"
            "a = whole(gaps(2047), 0): FITS: a = whole(gaps(2047), 1)",
            "at most 2097152 steps",
        )

    def test_nested_timelines(self) -> None:
        self.check(
            "SCENE gap(n)\nWAIT n\nEND SCENE\nSCENE wrap(tl AS TIMELINE)\nPLAY tl\nEND SCENE\n"
            "a = gap(1): FOR i = 2 TO 200: a = wrap(a): NEXT: FITS: a = wrap(a)",
            "at most 200 deep",
        )

    def test_events_in_a_tick(self) -> None:
        self.check(
            'ON "go", n\nFOR i = 1 TO n: EMIT "e": NEXT\nEND ON\n'
            'WAIT: EMIT "go", 2 ^ 21: WAIT: FITS: EMIT "go", 2 ^ 21 + 1',
            "can never end",
        )

    def test_events_in_a_row(self) -> None:
        self.check(
            'ON "e", n\nIF n > 1 THEN EMIT "e", n - 1\nEND ON\n'
            'WAIT: EMIT "e", 999999: WAIT: FITS: EMIT "e", 1000001',
            "can never end",
        )

    def test_bounds(self) -> None:
        self.check("n = 2 ^ 48: DIM a(-n TO -n), b(n TO n): FITS: DIM c(n TO n + 1)", "the limit")

    def test_ancestors(self) -> None:
        link = "c = POINT(): c.parent = t: t = c"
        self.check(f"t = POINT(): FOR i = 1 TO 1000: {link}: NEXT: FITS: {link}", "1000 deep")

    def test_the_stage(self) -> None:
        self.check("STAGE width = 16384: FITS: STAGE height = 16385", "16384")
        self.check("STAGE rate = 1000: FITS: STAGE rate = 1001", "1000")

    def test_a_spline(self) -> None:
        make = "REDIM x(1 TO {}): s$ = SPLINE$(x(), x())"
        self.check(f"{make.format(50_000)}: FITS: {make.format(50_001)}", "50000 points")

    def test_the_length_of_a_timeline(self) -> None:
        self.check(
            "SCENE gaps(n)\nWAIT 12765305065 TICKS\nWAIT n TICKS\nEND SCENE\n"
            "a = gaps(1): FITS: a = gaps(2)",
            "12765305066 ticks",
        )

    def test_speed(self) -> None:
        self.check(
            "SCENE s\nWAIT 1\nEND SCENE\nPLAY s SPEED 1E6: FITS: s.speed = -1000001", "a million"
        )

    def test_timelines(self) -> None:
        self.check(
            "SCENE s(n)\nEND SCENE\nDIM a(2 ^ 20) AS TIMELINE\n"
            "FOR i = 1 TO 2 ^ 20: a(i) = s(0): NEXT: FITS: a(0) = s(0)",
            "1048576",
        )

    def test_lone_tweens(self) -> None:
        tween = "TWEEN t, x = 1 FOR 1"
        self.check(f"t = POINT(): FOR i = 1 TO 2 ^ 23: {tween}: NEXT: FITS: {tween}", "8388608")

    def test_what_the_stage_finds_by_itself(self) -> None:
        crowd = "ON COLLIDE ANY, ANY\nEND ON\nFOR i = 1 TO {}: t = CIRCLE(9): NEXT: WAIT"
        for program, message in [
            (crowd.format(5794), "more than 16777216 pairs"),
            (
                'SCENE s\nEMIT "e"\nWAIT 0.2 TICKS\nEND SCENE\nPLAY s LOOP SPEED 1E6',
                "more than 4194304 calls and events",
            ),
        ]:
            self.write("a.bas", program)
            self.assertIn(message, self.call("a.bas", "--headless", status=1)[1])


class Memory(CommandTest):
    def check(self, program: str, *options: str) -> str:
        self.write("a.bas", program)
        errors = self.call("a.bas", "--headless", "--max-memory", "8", *options, status=1)[1]
        self.assertRegex(errors, r"out of memory: .* 8 MiB \(see --max-memory\)")
        return errors

    def test_what_fits_runs(self) -> None:
        self.write("a.bas", "DIM a(700000): FOR i = 1 TO 999: t = POINT(): NEXT: WAIT 1")
        self.call("a.bas", "--headless", "--max-memory", "8")

    def test_strings_and_arrays_in_machine_code(self) -> None:
        for growth in ('s$ += "grow"', "n += 999: REDIM PRESERVE a(n)"):
            self.assertIn("a.bas:1:", self.check(f"DO: {growth}: LOOP", "--jit", "always"))

    def test_records(self) -> None:
        self.write("a.bas", "TYPE t\na(2000000) AS LONG\nEND TYPE\nDIM SHARED v AS t: v.a(RND) = 1")
        self.assertIn("8 MiB", self.refusal("a.bas", "--max-memory", "8"))

    def test_the_stage_and_its_scripts_over_many_ticks(self) -> None:
        self.check("ON TICK\nFOR i = 1 TO 1000: t = POINT(): NEXT\nEND ON", "--ticks", "300")
        self.check('ON TICK\nEMIT "e"\nEND ON\nON "e"\nWAIT 9999\nEND ON', "--ticks", "200000")

    def test_the_stage_within_one_tick(self) -> None:
        self.check(
            "s$ = SPACE$(50000): FOR i = 1 TO 20000: TARGET t = POINT(), name = s$ + STR$(i): NEXT"
        )

    def test_layout(self) -> None:
        self.check("SCENE s\nFOR i = 1 TO 20000: MARK SPACE$(50000): NEXT\nEND SCENE\nPLAY s")

    def test_compiling(self) -> None:
        self.write("a.bas", "PRINT x, y, z\n" * 1_000_000)
        errors = self.call("check", "a.bas", "--max-memory", "8", status=1)[1]
        self.assertIn("out of memory", errors)


class Stopping(CommandTest):
    ENDLESS = {
        "a loop": "READY: DO: n += 1: LOOP",
        "calls": "FUNCTION f(n)\nIF n > 0 THEN f = f(n - 1) + f(n - 1)\nEND FUNCTION\nREADY: x = f(99)",
        "errors": "ON ERROR GOTO h: READY: x = 1 / z\nh: RESUME",
        "errors after a wait": "FOR i = 1 TO 9: NEXT: WAIT 1 TICKS\n"
        "ON ERROR GOTO h: READY: x = 1 / z\nh: RESUME",
        "layout": "SCENE s\nFOR i = 1 TO 1E15: NEXT\nWAIT 1\nEND SCENE\nREADY: PLAY s",
        "long builtins": 's$ = SPACE$(2E7): READY: DO: n += LEN(UCASE$(s$)): s$ += " ": LOOP',
        "long joins": 's$ = SPACE$(2E7): READY: DO: t$ = " " + s$: SWAP s$, t$: LOOP',
        "a tree of calls": "READY: S60\nSUB S0: n = RND: END SUB\n"
        + "".join(f"SUB S{n + 1}: S{n}: S{n}: END SUB\n" for n in range(60)),
        "ticks": "READY: DO: WAIT: LOOP",
    }

    def stop(self, program: str, jit: str, number: int) -> tuple[int, str, str]:
        """Sends the signal once the program is under way. --timeout's own is SIGALRM."""
        ready = self.folder / "ready"
        self.write("a.bas", program.replace("READY", 'PRINT "kept": MKDIR "ready"'))
        command = [self.command, "a.bas", "--jit", jit, "--timeout", "999"]
        pipe = subprocess.PIPE
        with subprocess.Popen(command, cwd=self.folder, stdout=pipe, stderr=pipe, text=True) as run:
            try:
                while not ready.exists() and run.poll() is None:
                    time.sleep(0.002)
                run.send_signal(number)
                output, errors = run.communicate(timeout=PATIENCE)
            finally:
                run.kill()
        ready.rmdir()
        return run.returncode, output, errors

    def test_a_run_stops_at_a_line_and_keeps_its_output(self) -> None:
        for name, program in self.ENDLESS.items():
            for jit, number, expected, reason in [
                ("off", signal.SIGALRM, 1, "time limit"),
                ("always", signal.SIGINT, 130, "interrupted"),
            ]:
                with self.subTest(name, jit=jit):
                    status, output, errors = self.stop(program, jit, number)
                    self.assertEqual((status, output), (expected, "kept\n"), errors)
                    self.assertRegex(errors, rf"^a\.bas:\d+:.*{reason}")

    def test_a_reader_that_has_stalled_does_not_hold_it(self) -> None:
        self.write("a.bas", 'OPEN "save" FOR OUTPUT AS 1: PRINT #1, "kept": DO: PRINT 1: LOOP')
        command = [self.command, "a.bas", "--timeout", "999"]
        reader, writer = os.pipe()
        self.addCleanup(os.close, reader)
        self.addCleanup(os.close, writer)
        with subprocess.Popen(command, cwd=self.folder, stdout=writer, stderr=writer) as run:
            try:
                while select.select([], [writer], [], 0)[1] and run.poll() is None:
                    time.sleep(0.002)
                run.send_signal(signal.SIGALRM)
                self.assertEqual(run.wait(PATIENCE), 1)
            finally:
                run.kill()
        self.assertEqual((self.folder / "save").read_text(), "kept\n")

    def test_a_wait_that_nothing_ends_leaves_no_unfinished_file(self) -> None:
        os.mkfifo(self.folder / "pipe")
        self.write("a.bas", 't = SPRITE("pipe")')
        with subprocess.Popen([self.command, "a.bas", "--png", "a.png"], cwd=self.folder) as run:
            try:
                with open(self.folder / "pipe", "wb"):  # This returns once the program reads it.
                    run.send_signal(signal.SIGINT)
                    self.assertEqual(run.wait(PATIENCE), 130)
            finally:
                run.kill()
        self.assertEqual(sorted(os.listdir(self.folder)), ["a.bas", "pipe"])

    def test_compiling_stops(self) -> None:
        self.write("a.bas", "PRINT x, y, z\n" * 1_000_000)
        errors = self.call("compile", "a.bas", "--timeout", "0.01", status=1)[1]
        self.assertIn("time limit", errors)
        self.assertEqual([path.name for path in self.folder.iterdir()], ["a.bas"])
