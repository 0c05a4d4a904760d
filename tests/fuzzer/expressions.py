"""Random expressions. Each is guarded against failing, except as often as the dice's risk says."""

from .scope import LAST_INDEX, NUMBERS, Dice, Kind, Parameter, Procedure, Scope

FIELDS = {
    Kind.INTEGER: ["n", "inner.n", "cells(0)", "cells(2)"],
    Kind.WHOLE: ["w"],
    Kind.FLOAT: ["f", "inner.f"],
    Kind.STRING: ["s", "inner.s", "code"],
}
CONSTANTS = {
    Kind.INTEGER: ["0", "1", "2", "3", "7", "(-1)", "(-5)", "16", "100", "255", "SEVEN"],
    Kind.WHOLE: ["0", "1", "2", "3", "4", "10", "(-1)", "(-3)", "64", "1000"],
    Kind.FLOAT: [".5", "1.5", "2.5", "(-.5)", ".1", "3.75", "(-7.25)", "0#", "1E-3", "HALF"],
    Kind.STRING: ['""', '"a"', '"B"', '"abc"', '" 12.5x"', '"café"', '"日本"', '"a😀z"', '"  b "'],
}
EXTREMES = {
    Kind.INTEGER: ["9223372036854775807&", "(-9223372036854775807& - 1)", "3037000500&", "0"],
    Kind.WHOLE: ["9007199254740992#", "9007199254740991#", "4294967296#", "94906267#", "(-0#)"],
    Kind.FLOAT: ["1E308", "(-1E308)", "1E-320", "9.3E18", "(1E308 * 10)", "(1E308 * 10 * 0)"],
    Kind.STRING: ["STRING$(300, 120)", "CHR$(0)"],
}

# In a form, {i} {w} {f} {s} are operands by kind, {n} is any number and {c} a condition.
# The rest are guarded: {d} is not zero, {p} is small and positive, and {z} small or zero.
FORMS = {
    Kind.INTEGER: [
        *(f"({{i}} {operator} {{i}})" for operator in ("+", "+", "-", "AND", "OR", "XOR")),
        *("({i} * {z})", "({i} \\ {d})", "({i} MOD {d})", "({i} \\ 4)", "({i} MOD 8)", "(-{i})"),
        *("({i} + 1)", "(NOT {i})", "ABS({i})", "SGN({n})", "MIN({i}, {i})", "MAX({i}, {i})"),
        *("CINT({f})", "LEN({s})", "INSTR({s}, {s})", "INSTR({p}, {s}, {s})", "{c}"),
        *('ASC({s} + "?")', 'ASC(MID$({s} + "0123456789", {p}, 1))', "RANDOM(0, {z})"),
    ],
    Kind.WHOLE: [
        *("({w} + {w})", "({w} - {w})", "({w} * {z})", "({w} + 1)", "({w} * -1)", "(-{w})"),
        *("INT({w} / {d})", "INT({w} / 2)", "FIX({f})", "INT({f})", "({w} MOD {d})", "ABS({w})"),
        *("({w} + {i})", "({z} ^ 2)", "MAX({w}, {w})", "({w} * 0)"),
    ],
    Kind.FLOAT: [
        *("({f} + {n})", "({n} - {f})", "({f} * {f} / 1024)", "({n} / {d})", "({f} * .25)"),
        *("(-{f})", "SQR({z})", "SQR(ABS({f}))", "SIN({n})", "COS({f})", "ATN({f})", "LOG({p})"),
        *("EXP({z} / 4)", "({p} ^ .5)", "({p} ^ (-2))", "MIN({f}, {n})", "MAX({f}, {f})", "RND"),
        # ATAN2 is where a zero of the wrong sign shows.
        *("ATAN2({w}, -1)", "ROUND({f}, 2)", "VAL(STR$({i}))", "CDBL({i})"),
    ],
    Kind.STRING: [
        *("({s} + {s})", "LEFT$({s}, {z})", "RIGHT$({s}, {z})", "MID$({s}, {p}, {z})"),
        *("MID$({s}, {p}, 1)", "MID$({s}, {p})", "UCASE$({s})", "LCASE$({s})", "LTRIM$({s})"),
        *("STR$({n})", "CHR$(65 + {z})", "CHR$(1000 + {z})", "SPACE$({z})", "HEX$({z})"),
    ],
}
UNGUARDED_FORMS = {
    Kind.INTEGER: ["({i} * {i})", "ASC({s})", "ASC(MID$({s}, {i}, 1))", "({w} \\ {f})"],
    Kind.WHOLE: ["({w} * {w})", "({w} / {w})", "({w} + .5)"],
    Kind.FLOAT: ["({f} * {f})", "({f} / {f})", "({n} ^ {n})", "LOG({f})", "EXP({f})", "TAN({f})"],
    Kind.STRING: ["CHR$({i})", "MID$({s}, {i}, {i})", "LEFT$({s}, {i})"],
}
LONGEST_REPEATED = 60
RELATIONS = ("=", "<>", "<", "<=", ">", ">=")
OPERAND_KINDS = {"i": Kind.INTEGER, "w": Kind.WHOLE, "f": Kind.FLOAT, "s": Kind.STRING}


class Expressions:
    def __init__(self, dice: Dice, scope: Scope, depth: int = 3) -> None:
        self.dice = dice
        self.scope = scope
        self.depth = depth

    def deeper(self) -> "Expressions":
        return Expressions(self.dice, self.scope, self.depth - 1)

    def fill(self, form: str) -> str:
        return form.format_map(self)

    def __getitem__(self, hole: str) -> str:
        if hole in OPERAND_KINDS:
            return self.value(OPERAND_KINDS[hole])
        if hole == "n":
            return self.value(self.dice.choice(NUMBERS))
        if hole == "c":
            return self.condition()
        operand = self.value(Kind.INTEGER)
        if self.dice.risky():
            return f"({operand} MOD 3)"
        if self.dice.chance(0.5):
            return str(self.dice.randint(1, 9))
        return f"({operand} AND 7)" if hole == "z" else f"(ABS({operand} MOD 9) + 1)"

    def value(self, kind: Kind) -> str:
        recent = [text for each, text in self.scope.seen[-12:] if each == kind]
        if recent and self.dice.chance(0.25):
            return self.dice.choice(recent)
        spent = self.scope.meter.spent
        text = self.new_value(kind)
        if len(text) < LONGEST_REPEATED and self.scope.meter.spent == spent:
            self.scope.seen.append((kind, text))
        return text

    def new_value(self, kind: Kind) -> str:
        if self.depth <= 0 or self.dice.chance(0.3):
            return self.leaf(kind)
        functions = [each for each in self.affordable() if each.result == kind]
        if functions and self.dice.chance(0.15):
            function = self.dice.choice(functions)
            return f"{function.name}({self.arguments(function)})"
        forms = UNGUARDED_FORMS if self.dice.risky() else FORMS
        return self.deeper().fill(self.dice.choice(forms[kind]))

    def bounded(self, kind: Kind) -> str:
        """A value that is safe to store, since no loop can make it grow without end."""
        value = self.value(kind)
        if kind == Kind.STRING:
            return f"LEFT$({value}, 24)"
        if self.dice.risky():
            return value
        if kind == Kind.FLOAT:
            return f"CLAMP({value}, -999.5, 999.5)"
        if kind == Kind.WHOLE and self.dice.chance(0.5):
            return f"CLAMP({value}, -9999, 9999)"
        return f"({value} MOD {self.dice.pick(10, 256, 1009, 65537)})"

    def leaf(self, kind: Kind) -> str:
        if self.dice.risky():
            return self.dice.choice(EXTREMES[kind])
        if self.dice.chance(0.25):
            return self.dice.choice(CONSTANTS[kind])
        if kind != Kind.STRING and self.scope.counters and self.dice.chance(0.3):
            return self.dice.choice(self.scope.counters)
        if kind == Kind.FLOAT and self.scope.uses_stage and self.dice.chance(0.1):
            return self.dice.pick("dot.x", "dot.y", "TIME")
        return self.place(kind)

    def place(self, kind: Kind, fixed_length: bool = True) -> str:
        if self.depth < 0 or self.dice.chance(0.6):
            return self.dice.choice(self.scope.variables[kind])
        if self.dice.chance(0.3):
            fields = [each for each in FIELDS[kind] if fixed_length or each != "code"]
            return f"{self.record()}.{self.dice.choice(fields)}"
        if kind == Kind.WHOLE and self.dice.chance(0.5):
            return f"board({self.index()} - 2, {self.index()} + 1)"
        return f"{self.dice.choice(self.scope.arrays[kind])}({self.index()})"

    def record(self) -> str:
        if self.dice.chance(0.5):
            return self.dice.choice(self.scope.records)
        return f"things({self.index()})"

    def index(self) -> str:
        if self.dice.risky():
            near = [f"{index} {self.dice.pick('+', '-')} 1" for index in self.scope.indexes]
            return self.dice.pick(self.deeper()["n"], *near, *self.scope.counters)
        if self.scope.indexes and self.dice.chance(0.7):
            return self.dice.choice(self.scope.indexes)
        if self.dice.chance(0.5):
            return str(self.dice.randint(0, LAST_INDEX))
        return self.deeper().fill(self.dice.pick("({i} AND 7)", "ABS({w} MOD 8)"))

    def condition(self) -> str:
        if self.depth > 0 and self.dice.chance(0.3):
            joint = self.dice.pick("AND", "OR", "ANDALSO", "ORELSE", "AND NOT")
            return self.deeper().fill(f"({{c}} {joint} {{c}})")
        operand = "{" + self.dice.choice("iiwwfns") + "}"
        return self.deeper().fill(f"({operand} {self.dice.choice(RELATIONS)} {operand})")

    def affordable(self) -> list[Procedure]:
        return [each for each in self.scope.procedures if self.scope.affords(each.cost)]

    def arguments(self, procedure: Procedure, depth_left: str | None = None) -> str:
        self.scope.spend(procedure.cost)
        passed = [depth_left or str(self.dice.randint(0, 2))]
        earlier: dict[Parameter, str] = {}
        for parameter in procedure.parameters:
            # Passing one thing twice makes two parameters aliases.
            if parameter not in earlier or self.dice.chance(0.6):
                earlier[parameter] = self.deeper().argument(parameter)
            passed.append(earlier[parameter])
        return ", ".join(passed)

    def argument(self, parameter: Parameter) -> str:
        if parameter.kind is None:
            return self.record()
        if parameter.is_array:
            return f"{self.dice.choice(self.scope.arrays[parameter.kind])}()"
        if self.dice.chance(0.6):
            return self.place(parameter.kind, fixed_length=False)
        return f"({self.bounded(parameter.kind)})"
