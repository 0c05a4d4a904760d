"""Whole random programs: declarations, procedures, a main part and a dump of what it computed."""

from dataclasses import replace

from .expressions import Expressions
from .scope import LAST_INDEX, Dice, Kind, Meter, Parameter, Procedure, Scope
from .statements import Statements
from .tree import Block, Node, node

TYPES = """\
TYPE Part
  n AS INTEGER
  f AS DOUBLE
  s AS STRING
END TYPE
TYPE Thing
  n AS INTEGER
  w AS DOUBLE
  f AS DOUBLE
  s AS STRING
  code AS STRING * 3
  inner AS Part
  cells(2) AS INTEGER
END TYPE"""
ARRAYS = {Kind.INTEGER: "longs%", Kind.WHOLE: "wholes", Kind.FLOAT: "reals#", Kind.STRING: "texts$"}
MAIN_COST = 300_000
PROCEDURE_COST = 300
MOST_RECURSIVE_CALLS = 7
"""Two calls a level, for a depth of at most two."""


def generate(seed: int) -> Block:
    dice = Dice(seed)
    traps_errors = dice.chance(0.4)
    dice.risk = dice.pick(0.01, 0.03, 0.1) if traps_errors else dice.pick(0, 0.002, 0.01)
    shared = Scope(
        variables={kind: [dice.name("g", kind), dice.name("g", kind)] for kind in Kind},
        arrays={kind: [name] + ["elastic"] * (kind == Kind.WHOLE) for kind, name in ARRAYS.items()},
        records=["item"],
        procedures=[],
        meter=Meter(MAIN_COST),
        uses_stage=dice.chance(0.25),
    )
    procedures = [procedure(dice, shared) for _ in range(dice.randint(0, 5))]
    main = with_locals(dice, shared)
    main, subroutines = with_subroutines(dice, main)
    return [
        *declarations(shared),
        *([node("ON ERROR GOTO trap")] if traps_errors else []),
        *initial_values(dice, main),
        *Statements(dice, main).block(dice.randint(5, 14)),
        *([Statements(dice, main).hot_loop()] if dice.chance(0.12) else []),
        node("finish:"),
        *dump(main),
        node("END", *(part for each in subroutines for part in each.parts)),
        *([handler(dice, shared)] if traps_errors else []),
        *([tick_handler(dice, shared)] if shared.uses_stage else []),
        *procedures,
    ]


def declarations(shared: Scope) -> Block:
    return [
        node(*TYPES.splitlines()),
        node("CONST SEVEN = 7, HALF = .5"),
        node("DIM SHARED tally#"),
        *(node(f"DIM SHARED {', '.join(names)}") for names in shared.variables.values()),
        *(node(f"DIM SHARED {name}({LAST_INDEX})") for name in ARRAYS.values()),
        node(f"DIM SHARED board(-2 TO {LAST_INDEX - 2}, 1 TO {LAST_INDEX + 1})"),
        node(f"DIM SHARED item AS Thing, things({LAST_INDEX}) AS Thing"),
        node(f"REDIM SHARED elastic({LAST_INDEX})"),
        *([node("TARGET dot = CIRCLE(3), vy = 30")] if shared.uses_stage else []),
    ]


def with_locals(dice: Dice, scope: Scope) -> Scope:
    variables = {
        kind: [*names, *(dice.name("v", kind) for _ in range(dice.randint(1, 3)))]
        for kind, names in scope.variables.items()
    }
    arrays = {kind: names[:] for kind, names in scope.arrays.items()}
    return replace(scope, variables=variables, arrays=arrays, records=scope.records[:], seen=[])


def initial_values(dice: Dice, scope: Scope) -> Block:
    # Values from the generator are ones that the compiler cannot fold.
    sources = {
        Kind.INTEGER: ("RANDOM(-50, 50)", "3"),
        Kind.WHOLE: ("INT(RND * 20)", "5", "0"),
        Kind.FLOAT: ("RND * 20 - 10", "1.25"),
        Kind.STRING: ("STR$(RANDOM(0, 999))", '"the quick brown fox"', '"naïve Ω"'),
    }
    fills = [node(f"{name}(slot) = {sources[kind][0]}") for kind, name in ARRAYS.items()]
    return [
        node(f"FOR slot = 0 TO {LAST_INDEX}", fills, "NEXT"),
        *(
            node(f"{name} = {dice.choice(sources[kind])}")
            for kind, names in scope.variables.items()
            for name in names
        ),
    ]


def with_subroutines(dice: Dice, scope: Scope) -> tuple[Scope, Block]:
    nodes = []
    for _ in range(dice.pick(0, 0, 1, 3)):
        label, meter = dice.name("routine"), Meter(PROCEDURE_COST / 3)
        inner = replace(scope, meter=meter, escapes=["RETURN"], nesting=2)
        nodes.append(node(f"{label}:", Statements(dice, inner).block(dice.randint(1, 4)), "RETURN"))
        scope = replace(scope, subroutines={**scope.subroutines, label: meter.spent})
    return scope, nodes


def declare(dice: Dice, scope: Scope, parameter: Parameter) -> str:
    """Adds the parameter to the scope, often enough that it is likely to be used."""
    name = dice.name("p", parameter.kind or Kind.WHOLE)
    if parameter.kind is None:
        scope.records.extend([name] * 3)
        return f"{name} AS Thing"
    (scope.arrays if parameter.is_array else scope.variables)[parameter.kind].extend([name] * 3)
    return f"{name}()" if parameter.is_array else dice.pick(name, name, f"BYVAL {name}")


def procedure(dice: Dice, shared: Scope) -> Node:
    """Makes a procedure that calls only itself and earlier ones, and offers it to later code."""
    result = dice.pick(None, None, None, *Kind)
    word = "FUNCTION" if result else "SUB"
    kinds = dice.choices([None, *Kind], k=2)
    parameters = [
        Parameter(kind, kind is not None and dice.chance(0.2))
        for kind in dice.choices(kinds, k=dice.randint(0, 4))
    ]
    made = Procedure(dice.name("Proc", result or Kind.WHOLE), result, parameters, cost=1)
    scope = with_locals(dice, replace(shared, meter=Meter(PROCEDURE_COST), nesting=1))
    statics = [node(f"STATIC {scope.variables[Kind.WHOLE][-1]}")] if dice.chance(0.2) else []
    declared = ["BYVAL depth%", *(declare(dice, scope, each) for each in parameters)]
    scope, subroutines = with_subroutines(dice, scope) if dice.chance(0.3) else (scope, [])
    scope = replace(scope, counters=["depth%"], escapes=[f"EXIT {word}"])

    body = Statements(dice, scope).block(dice.pick(0, 1, 2, 4, 7))
    self_calls = dice.pick(0, 0, 1, 2)
    for _ in range(self_calls):
        body.insert(dice.randint(0, len(body)), self_call(dice, scope, made))
    if result:
        value = Expressions(dice, scope).bounded(result)
        body.append(node(f"{made.name} = {value}"))
    cost = (scope.meter.spent + 1) * (MOST_RECURSIVE_CALLS if self_calls else 1)
    shared.procedures.append(replace(made, cost=cost))
    tail = [f"EXIT {word}", *(part for each in subroutines for part in each.parts)]
    header = f"{word} {made.name} ({', '.join(declared)})"
    return node(header, statics + body, *(tail if subroutines else []), f"END {word}")


def self_call(dice: Dice, scope: Scope, made: Procedure) -> Node:
    values = Expressions(dice, scope, 2)
    call = f"{made.name}({values.arguments(made, 'depth% - 1')})"
    statement = f"{values.place(made.result)} = {call}" if made.result else f"CALL {call}"
    return node(f"IF depth% > 0 THEN {statement}")


def handler(dice: Dice, shared: Scope) -> Node:
    """Shows the variables as they are at each error, and gives up before a retry can spin."""
    integer, whole = shared.variables[Kind.INTEGER][0], shared.variables[Kind.WHOLE][0]
    ways = [
        node(f'IF errors% < 20 THEN PRINT "error"; ERR; {integer}; {whole}'),
        node(dice.pick(f"{whole} = ERR", f"IF errors% MOD 3 = 0 THEN {integer} = 1: RESUME")),
        node("IF errors% = 200 THEN RESUME finish"),
    ]
    count = ["errors% = errors% + 1", "IF errors% > 300 THEN END 3"]
    return node("trap:", *count, ways, "RESUME NEXT")


def tick_handler(dice: Dice, shared: Scope) -> Node:
    """Changes shared variables while the other scripts wait."""
    scope = replace(shared, procedures=[], uses_stage=False, seen=[], passes=100)
    statements = Statements(dice, scope)
    return node("ON TICK", [statements.plain_update() for _ in range(3)], "END ON")


def dump(scope: Scope) -> Block:
    fields = "; ".join(f"things(slot).{field}" for field in ("n", "w", "f", "s", "code"))
    elements = [node(f"PRINT {name}(slot);") for name in ARRAYS.values()]
    return [
        node("PRINT tally#"),
        *(node(f"PRINT {name}") for names in scope.variables.values() for name in names),
        node(f"FOR slot = 0 TO {LAST_INDEX}", [*elements, node(f"PRINT {fields}")], "NEXT"),
    ]
