' Each of n scripts moves its own target and waits, for 600 ticks.
n = VAL(COMMAND$)
DIM dot(n) AS TARGET

FOR i = 1 TO n
  TARGET dot(i) = BOX(4, 4)
  START Walk(dot(i), i MOD 7)
NEXT

WAIT 601 TICKS
FOR i = 1 TO n
  total += dot(i).x + dot(i).y
NEXT
PRINT total

SUB Walk (t AS TARGET, pace)
  FOR stride = 1 TO 600
    t.x += pace
    t.y += 1
    WAIT
  NEXT
END SUB
