' Each of n targets tweens three properties for 600 ticks.
n = VAL(COMMAND$)
DIM dot(n) AS TARGET

FOR i = 1 TO n
  TARGET dot(i) = BOX(4, 4), x = i MOD 640, y = i MOD 360
  TWEEN dot(i), x = 320, y = 180, alpha = .25 FOR 600 TICKS
NEXT

FOR half = 1 TO 2
  WAIT 300 TICKS
  total = 0
  FOR i = 1 TO n
    total += dot(i).x + dot(i).y + dot(i).alpha
  NEXT
  PRINT ROUND(total, 0)
NEXT
