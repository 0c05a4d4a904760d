"""Large generated programs, for timing the compiler."""

import random

# One procedure of 20 lines, in each language. Each calls an earlier one, so none is dead code.
BASIC_PROCEDURE = """\
FUNCTION Part{n} (a, b)
  total = a + {p}
  label$ = "part {n}"
  FOR i = 1 TO {q}
    IF total > b * {p} THEN
      total = total - i * {q}
    ELSEIF total = {q} THEN
      label$ = label$ + "!"
    ELSE
      total = total + slots(i) + {p}
    END IF
  NEXT
  WHILE total > 1000
    total = INT(total / {q})
  WEND
  slots({q}) = ABS(total)
  IF b > 0 THEN total = total + Part{callee}(total, b - 1)
  Part{n} = total + LEN(label$)
END FUNCTION
sum = sum + Part{n}({q}, 2)
"""
LUA_PROCEDURE = """\
function part{n}(a, b)
  local total = a + {p}
  local label = "part {n}"
  for i = 1, {q} do
    if total > b * {p} then
      total = total - i * {q}
    elseif total == {q} then
      label = label .. "!"
    else
      total = total + slots[i] + {p}
    end
  end
  while total > 1000 do
    total = math.floor(total / {q})
  end
  slots[{q}] = math.abs(total)
  if b > 0 then total = total + part{callee}(total, b - 1) end
  return total + #label
end
sum = sum + part{n}({q}, 2)
"""


def structured_twins(lines: int) -> tuple[str, str]:
    """The same program in BASIC and in Lua."""
    dice = random.Random(1)
    fields = [
        {"n": n, "p": dice.randint(2, 999), "q": dice.randint(2, 9), "callee": dice.randint(0, n)}
        for n in range(lines // BASIC_PROCEDURE.count("\n"))
    ]
    basic = "".join(BASIC_PROCEDURE.format_map(each) for each in fields)
    lua = "".join(LUA_PROCEDURE.format_map(each) for each in fields)
    return (
        f"DIM SHARED slots(9)\n{basic}PRINT sum\n",
        f"local slots, sum = {{ 0, 0, 0, 0, 0, 0, 0, 0, 0 }}, 0\n{lua}print(sum)\n",
    )


def tangled_listing(lines: int) -> str:
    """One numbered main program, in which two lines of five jump, near or far and either way."""
    dice = random.Random(1)
    rows = []
    for number in range(1, lines + 1):
        a, b = (f"V{dice.randrange(200)}" for _ in range(2))
        near = min(number + dice.randint(2, 20), lines)
        statements = (
            f"{a} = {b} + {dice.randrange(100)}",
            f"IF {a} > {b} THEN GOTO {near}",
            f"A({dice.randrange(10)}) = {a} * 2 - {b}",
            f"IF {a} < 0 THEN GOTO {dice.randint(1, lines)}",
            f"{a} = A({dice.randrange(10)}) / 3",
        )
        rows.append(f"{number} {statements[number % len(statements)]}\n")
    return "".join(rows) + f"{lines + 1} PRINT V0\n"
