' Conway's Life on a grid with a dead border.
DEFINT A-Z
CONST COLS = 160, ROWS = 120, GENERATIONS = 2000
DIM SHARED cell(ROWS + 1, COLS + 1), fresh(ROWS + 1, COLS + 1)
DIM SHARED seed AS LONG
seed = 42

FOR y = 1 TO ROWS
  FOR x = 1 TO COLS
    IF Rand&(3) = 0 THEN cell(y, x) = 1
  NEXT x
NEXT y

FOR generation = 1 TO GENERATIONS
  total& = total& + Advance
NEXT generation
PRINT total&

FUNCTION Advance
  living = 0
  FOR y = 1 TO ROWS
    FOR x = 1 TO COLS
      n = cell(y - 1, x - 1) + cell(y - 1, x) + cell(y - 1, x + 1) + cell(y, x - 1)
      n = n + cell(y, x + 1) + cell(y + 1, x - 1) + cell(y + 1, x) + cell(y + 1, x + 1)
      IF n = 3 OR (n = 2 AND cell(y, x) = 1) THEN
        fresh(y, x) = 1
        living = living + 1
      ELSE
        fresh(y, x) = 0
      END IF
    NEXT x
  NEXT y
  FOR y = 1 TO ROWS
    FOR x = 1 TO COLS
      cell(y, x) = fresh(y, x)
    NEXT x
  NEXT y
  Advance = living
END FUNCTION

FUNCTION Rand& (bound AS LONG)
  seed = (seed * 16807) MOD 2147483647
  Rand& = seed MOD bound
END FUNCTION
