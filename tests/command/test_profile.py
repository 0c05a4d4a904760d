"""`antbasic run --profile`. Samples follow the CPU clock, so a busy machine does not skew them."""

import re

from driver import CommandTest

PROGRAM = """INCLUDE "work.bas"
FOR i = 1 TO 1500000
  light += i
  total += Heavy(i)
NEXT
PRINT light > total
"""

WORK = """FUNCTION Heavy(n)
  half = n / 2
  Heavy = SIN(half) * COS(n) + LOG(n) * ATN(n) + EXP(1 / n)
END FUNCTION
"""


def shares(report: str) -> dict[str, float]:
    return {what: float(share) for share, what in re.findall(r"([\d.]+)%  (\S+)", report)}


class ProfileTest(CommandTest):
    def test_blames_the_costly_line_with_and_without_the_jit(self) -> None:
        self.write("work.bas", WORK)
        self.write("main.bas", PROGRAM)
        plain = self.call("run", "main.bas", "--hash")
        for jit in ("off", "always"):
            output, report = self.call("run", "main.bas", "--hash", "--profile", "--jit", jit)
            self.assertEqual((output, report[: len(plain[1])]), plain)
            self.assertGreater(shares(report)["work.bas:3"], 50, report)
            self.assertIn("Heavy = SIN(half)", report)

    def test_a_short_run_has_no_empty_table(self) -> None:
        report = self.call("run", "-", "--profile", typed="END")[1]
        self.assertEqual("too short" in report, not shares(report), report)

    def test_blames_the_costly_phase_even_after_an_error(self) -> None:
        self.write(
            "crowd.bas",
            """FOR i = 1 TO 2000: TARGET t = CIRCLE(30), x = RND * 600, y = RND * 600, vx = i / 999
            NEXT
            ON COLLIDE ANY, ANY: END ON
            WAIT 100 TICKS: ERROR 5""",
        )
        _, report = self.call("run", "crowd.bas", "--headless", "--profile", status=1)
        found = shares(report)
        self.assertEqual(max(found, key=found.__getitem__), "Detect", report)
