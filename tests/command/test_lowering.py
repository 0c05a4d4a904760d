"""The instructions that statements become."""

import re

from driver import CommandTest


class Lowering(CommandTest):
    def listing(self, source: str) -> list[str]:
        """The instructions but for jumps, with locals and labels left unnumbered."""
        self.write("program.bas", source)
        text = self.call("disasm", "--no-optimize", "program.bas")[0]
        lines = (" ".join(line.split()) for line in text.splitlines() if line.startswith("    "))
        return [re.sub(r"\b([rL])\d+", r"\1", line) for line in lines if line.split()[0] != "Jump"]

    def test_a_result_goes_straight_to_its_variable(self) -> None:
        self.assertEqual(
            self.listing("x = y * 2 + z(y)\nDIM z(3)"),
            ["Dim z, 0, 3", "Multiply r, y, 2.0", "Load r, z(y)", "Add x, r, r", "Return"],
        )

    def test_a_for_loop_takes_one_branch_a_pass(self) -> None:
        self.assertEqual(
            self.listing("FOR i% = n% TO 1 STEP -1: NEXT"),
            [
                "Move i%, n%",
                "IfLessEqual 1, n%, L, L",
                "Add i%, i%, -1",
                "IfLessEqual 1, i%, L, L",
                "Return",
            ],
        )

    def test_harmless_comparisons_become_branches(self) -> None:
        self.assertEqual(
            self.listing("IF a > 0 AND NOT b = c THEN x = 1"),
            ["IfLess 0.0, a, L, L", "IfEqual b, c, L, L", "Move x, 1.0", "Return"],
        )

    def test_a_string_is_extended_where_it_lies(self) -> None:
        self.assertEqual(
            self.listing('s$ = S$ + t$ + "!"'), ["Append s$, t$", 'Append s$, "!"', "Return"]
        )

    def test_dense_cases_take_a_table(self) -> None:
        cases = "".join(f"CASE {n}: x = {n}\n" for n in range(4))
        listing = self.listing(f"SELECT CASE k%\n{cases}END SELECT")
        self.assertEqual(listing[0], "Switch k%, L, L, L, L, L")

    def test_only_a_program_with_on_error_marks_its_statements(self) -> None:
        self.assertEqual(self.listing("10 x = 1 / y"), ["Divide x, 1.0, y", "Return"])
        self.assertIn("Statement", " ".join(self.listing("ON ERROR GOTO 10\n10 x = 1 / y")))

    def test_the_optimiser_works_out_each_neighbour_of_a_cell_once(self) -> None:
        offsets = [(down, across) for down in ("- 1", "+ 1") for across in ("- 1", "+ 1")]
        total = " + ".join(f"g(y% {down}, x% {across})" for down, across in offsets)
        self.write("program.bas", f"DIM g(9, 9)\nINPUT x%, y%\nPRINT {total}")
        listing = self.call("disasm", "program.bas")[0]
        self.assertEqual(len(re.findall(r"(Add|Subtract) +r\d+, \S+, 1$", listing, re.M)), 4)
