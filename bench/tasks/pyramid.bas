' Stands a pyramid of n rows of crates for 3,000 ticks, and prints their deepest overlap.
STAGE sleep = FALSE
n = VAL(COMMAND$)
DIM crate(n, n) AS TARGET
TARGET floor = BOX(2000, 40), y = 20, body = "static"
FOR row = 0 TO n - 1
  FOR column = 0 TO n - 1 - row
    TARGET crate(row, column) = BOX(20, 20), body = "dynamic"
    crate(row, column).x = 20 * column + 10 * row
    crate(row, column).y = -10 - 20 * row
  NEXT
NEXT
WAIT 3000 TICKS

FOR row = 0 TO n - 1
  FOR column = 0 TO n - 1 - row
    below = 10
    IF row > 0 THEN below = MIN(crate(row - 1, column).y, crate(row - 1, column + 1).y)
    deepest = MAX(deepest, crate(row, column).y + 20 - below)
  NEXT
NEXT
PRINT USING "##.###"; deepest
END
