' Stands a pyramid of n rows of crates for 3,000 ticks, and prints how far its top has sunk.
STAGE sleep = FALSE
n = VAL(COMMAND$)
TARGET floor = BOX(2000, 40), y = 20, body = "static"
FOR row = 0 TO n - 1
  FOR column = 0 TO n - 1 - row
    TARGET crate = BOX(20, 20), x = 20 * column + 10 * row, y = -10 - 20 * row, body = "dynamic"
  NEXT
NEXT
WAIT 3000 TICKS
IF n > 0 THEN sunk = crate.y + 20 * n - 10
PRINT USING "##.###"; sunk
END
