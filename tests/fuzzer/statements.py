"""Random statements. Every loop has a counter that nothing else can change, so all of them end."""

from collections.abc import Callable
from dataclasses import replace

from .expressions import RELATIONS, Expressions
from .scope import LAST_INDEX, NUMBERS, Dice, Kind, Meter, Scope
from .tree import Block, Node, node

DEEPEST_NESTING = 4
HOT_PASSES = 200_000
BODY_COST = 8
"""A guess at the statements in a loop's body, for choosing how often it may repeat."""


class Statements:
    def __init__(self, dice: Dice, scope: Scope) -> None:
        self.dice = dice
        self.scope = scope
        self.values = Expressions(dice, scope, dice.randint(1, 3))

    def block(self, size: int) -> Block:
        return [self.statement() for _ in range(size)]

    def statement(self) -> Node:
        self.scope.spend(1)
        choices: list[tuple[Callable[[], Node], float]] = [
            (self.assignment, 10),
            (self.plain_update, 6),
            (self.reread, 2),
            (self.string_update, 2),
            (self.copy, 2),
            (self.output, 3 if self.scope.passes < 20 else 0),
            (self.call, 4),
            (self.gosub, 2),
            (self.escape, 1.5),
            (self.resize, 0.3),
            (self.stage, 2 if self.scope.uses_stage else 0),
        ]
        if self.scope.nesting < DEEPEST_NESTING and self.scope.affords(BODY_COST):
            choices += [(self.branch, 3), (self.select, 1.5), (self.jump_over, 1)]
            choices += [(self.for_loop, 4), (self.do_loop, 1.5), (self.goto_loop, 1)]
        return self.dice.weighted(choices)()

    def body(self, scope: Scope | None = None) -> Block:
        inner = replace(scope or self.scope, nesting=self.scope.nesting + 1)
        return Statements(self.dice, inner).block(self.dice.randint(1, 4))

    def assignment(self) -> Node:
        kind = self.dice.choice(list(Kind))
        return node(f"{self.values.place(kind)} = {self.values.bounded(kind)}")

    def plain_update(self) -> Node:
        """The simple shapes that real programs have, and that the optimiser looks for."""
        kind = self.dice.choice(NUMBERS)
        place, other = self.values.place(kind), self.values.place(kind)
        small = self.values["z"]
        if self.dice.risky():
            return node(self.dice.pick(f"{place} = {place} * {other} + 1", f"{place} /= {other}"))
        forms = (
            f"{place} = {place} + 1",
            f"{place} -= {small}",
            f"{place} = {other}",
            f"{place} = {small}",
            f"{place} = -{other}",
            f"{place} = {other} - INT({other} / 7) * 7",
            f"{place} = INT(({place} + {other}) / 2)",
            f"IF {other} > {place} THEN {place} = {other}",
        )
        return node(self.dice.choice(forms))

    def reread(self) -> Node:
        """Reads a place on both sides of something that may change it, perhaps by an alias."""
        kind = self.dice.choice(list(Kind))
        place, other = self.values.place(kind), self.values.place(kind)
        copy = self.dice.choice(self.scope.variables[kind])
        store = node(f"{other} = {self.values.bounded(kind)}")
        between = self.dice.pick(lambda: store, self.call, self.gosub, self.copy, self.statement)()
        measure = f'LEN({place}) + ASC({place} + "?")' if kind == Kind.STRING else f"ATN({place})"
        tally = f"tally# = tally# + {measure}"
        return node(f"{copy} = {place}", tally, [between], tally)

    def string_update(self) -> Node:
        text = self.dice.choice(self.scope.variables[Kind.STRING])
        piece, start = self.values.bounded(Kind.STRING), self.values["p"]
        forms = (
            f'IF LEN({text}) < 90 THEN {text} = {text} + {piece} ELSE {text} = ""',
            f"IF LEN({text}) < 40 THEN {text} = {text} + {text}",
            f"IF LEN({text}) < 90 THEN {text} = {piece} + {text}",
            f"IF LEN({text}) > 9 THEN MID$({text}, {start}) = {piece}",
            f"{text} = {self.values.place(Kind.STRING)}",
        )
        return node(self.dice.choice(forms))

    def copy(self) -> Node:
        if self.dice.chance(0.5):
            form = self.dice.pick("{} = {}", "SWAP {}, {}", "{}.inner = {}.inner")
            return node(form.format(self.values.record(), self.values.record()))
        kind = self.dice.choice(list(Kind))
        first, second = (self.values.place(kind, fixed_length=False) for _ in range(2))
        return node(f"SWAP {first}, {second}")

    def output(self) -> Node:
        return node(self.values.fill(self.dice.pick("PRINT {n}; {n}", "PRINT {s}; {c}")))

    def call(self) -> Node:
        subs = [each for each in self.values.affordable() if each.result is None]
        if not subs:
            return self.assignment()
        sub = self.dice.choice(subs)
        by_value = all(each.kind and not each.is_array for each in sub.parameters)
        starts = self.scope.uses_stage and by_value and self.scope.passes < 20
        word = "START" if starts and self.dice.chance(0.3) else "CALL"
        return node(f"{word} {sub.name}({self.values.arguments(sub)})")

    def gosub(self) -> Node:
        costs = self.scope.subroutines
        labels = [label for label in costs if self.scope.affords(costs[label])]
        if not labels:
            return self.plain_update()
        chosen = self.dice.choices(labels, k=self.dice.pick(1, 1, 3))
        self.scope.spend(max(costs[label] for label in chosen))
        selector = f"ON {self.values['z']} " if len(chosen) > 1 else ""
        return node(f"{selector}GOSUB {', '.join(chosen)}")

    def escape(self) -> Node:
        ways = [f"ERROR {self.dice.randint(1, 70)}"] if self.dice.risky() else self.scope.escapes
        if not ways:
            return self.plain_update()
        return node(f"IF {self.values['c']} THEN {self.dice.choice(ways)}")

    def resize(self) -> Node:
        if not self.dice.risky():
            return node(f"elastic({self.values.index()}) = UBOUND(elastic)")
        return node(f"REDIM {self.dice.pick('', 'PRESERVE ')}elastic({self.values['z']} + 5)")

    def stage(self) -> Node:
        value = self.values.bounded(Kind.FLOAT)
        forms = [f"dot.x = {value}", "dot.y += .5", "WAIT", "WAIT 2 TICKS"]
        if self.scope.passes < 200:
            forms += [f"TWEEN dot, x = {value} FOR 3 TICKS", "WAIT FOR dot"]
        return node(self.dice.choice(forms))

    def branch(self) -> Node:
        parts: list[str | Block] = [self.values.fill("IF {c} THEN"), self.body()]
        if self.dice.chance(0.25):
            parts += [self.values.fill("ELSEIF {c} THEN"), self.body()]
        if self.dice.chance(0.5):
            parts += ["ELSE", self.body()]
        return node(*parts, "END IF")

    def select(self) -> Node:
        subject = self.dice.pick("z", "z", "w", "f", "s")
        parts: list[str | Block] = [f"SELECT CASE {self.values[subject]}"]
        only_constants = self.dice.chance(0.5)
        for _ in range(self.dice.randint(2, 6)):
            keys = ['""', '"a"', '"B"', '"abc"'] if subject == "s" else list("0123456789")
            low, high = self.dice.choices(keys, k=2)
            tests = [low, low, f"{low}, {high}"]
            if not only_constants:
                relation = self.dice.choice(RELATIONS)
                tests += [f"{low} TO {high}", f"IS {relation} {self.values[subject]}"]
            parts += [f"CASE {self.dice.choice(tests)}", self.body()]
        if self.dice.chance(0.5):
            parts += ["CASE ELSE", self.body()]
        return node(*parts, "END SELECT")

    def jump_over(self) -> Node:
        middle, end = self.dice.name("skip"), self.dice.name("skip")
        jump = self.dice.pick(f"IF {{c}} THEN GOTO {middle}", f"ON {{z}} GOTO {end}, {middle}")
        inner = replace(self.scope, escapes=[*self.scope.escapes, f"GOTO {end}"])
        first, second = self.body(inner), self.body(inner)
        return node(self.values.fill(jump), first, f"{middle}:", second, f"{end}:")

    def pass_count(self) -> int:
        counts = [n for n in (2, 3, 5, 40, 700, 20000) if self.scope.affords(n * BODY_COST * 2)]
        return self.dice.choice(counts or [1])

    def looping(self, counter: str, passes: int, *escapes: str) -> Scope:
        return replace(
            self.scope,
            counters=[*self.scope.counters, counter],
            escapes=[*self.scope.escapes, *escapes],
            seen=self.scope.seen[:],
            passes=self.scope.passes * passes,
        )

    def for_loop(self) -> Node:
        counter = self.dice.name("k", self.dice.pick(Kind.INTEGER, Kind.WHOLE))
        if self.dice.chance(0.5):
            last = LAST_INDEX + self.dice.risky()
            limits = (f"0 TO {last}", f"{last} TO 0 STEP -1", f"1 TO {last} STEP 2", "{z} TO 7")
            header = self.dice.pick(*limits, "0 TO UBOUND(longs%)")
            inner = self.looping(counter, LAST_INDEX + 1, "EXIT FOR")
            inner = replace(inner, indexes=[*inner.indexes, counter])
        else:
            passes = self.pass_count()
            ranges = (
                f"1 TO {passes}",
                f"{passes} TO {{z}} STEP -1",
                f"-2 TO {passes} STEP {{z}} + 3",
            )
            header = self.dice.choice(ranges)
            if not counter.endswith("%") and self.dice.chance(0.2):
                header = f"0 TO {passes} / 4 STEP .25"
            inner = self.looping(counter, passes, "EXIT FOR")
        loop = node(f"FOR {counter} = {self.values.fill(header)}", self.body(inner), "NEXT")
        if self.dice.chance(0.3):
            loop.parts.append(f"{self.values.place(Kind.WHOLE)} = {counter}")
        return loop

    def hot_loop(self) -> Node:
        """Runs for long enough that `--jit auto` has to enter it part of the way through."""
        counter = self.dice.name("k", self.dice.pick(Kind.INTEGER, Kind.WHOLE))
        inner = replace(self.looping(counter, HOT_PASSES), meter=Meter(HOT_PASSES * 60))
        body = Statements(self.dice, inner).block(8)
        return node(f"FOR {counter} = 1 TO {HOT_PASSES}", body, "NEXT")

    def do_loop(self) -> Node:
        counter = self.dice.name("k", self.dice.pick(Kind.INTEGER, Kind.WHOLE))
        passes = self.pass_count()
        head, foot = self.dice.pick(
            (f"WHILE {counter} < {passes}", "WEND"),
            (f"DO WHILE {counter} < {passes} AND {self.values['c']}", "LOOP"),
            (f"DO UNTIL {counter} >= {passes}", "LOOP"),
            ("DO", f"LOOP WHILE {counter} < {passes}"),
        )
        escapes = [] if foot == "WEND" else ["EXIT DO", "CONTINUE DO"]
        body = self.body(self.looping(counter, passes, *escapes))
        return node(f"{counter} = 0", head, f"  {counter} = {counter} + 1", body, foot)

    def goto_loop(self) -> Node:
        """A loop with two ways in, which no structured statement can express."""
        counter, top, middle = self.dice.name("k"), self.dice.name("top"), self.dice.name("side")
        passes = self.pass_count()
        inner = self.looping(counter, passes)
        return node(
            f"{counter} = 0",
            f"IF {self.values['c']} THEN GOTO {middle}",
            f"{top}:",
            self.body(inner),
            f"{middle}:",
            self.body(inner),
            f"{counter} = {counter} + 1",
            f"IF {counter} < {passes} THEN GOTO {top}",
        )
