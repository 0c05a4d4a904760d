' Builds, searches, cuts and formats text.
CONST size = 300000
FOR i = 1 TO size
  row$ = $"item {i},{i MOD 97}," + UCASE$(HEX$(i)) + ",café"
  comma = INSTR(row$, ",")
  total += VAL(MID$(row$, comma + 1)) + LEN(RIGHT$(row$, comma))
NEXT
PRINT total
