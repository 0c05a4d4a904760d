' Drops n circles into a bin, 50 to a row, and prints their deepest overlap after 600 ticks.
STAGE sleep = FALSE
n = VAL(COMMAND$)
DIM ball(n) AS TARGET
TARGET floor = BOX(640, 40), x = 260, y = 20, body = "static"
FOR side = 0 TO 1
  TARGET wall = BOX(40, 2000), x = side * 560 - 20, y = -1000, body = "static"
NEXT
FOR i = 0 TO n - 1
  TARGET ball(i) = CIRCLE(5), body = "dynamic"
  ball(i).x = 6 + (i MOD 50) * 10.3 + (i * 7 MOD 11) * 0.02 + (i \ 50 MOD 2) * 3
  ball(i).y = -6 - (i \ 50) * 11
NEXT
WAIT 600 TICKS

FOR i = 0 TO n - 1
  x = ball(i).x
  y = ball(i).y
  deepest = MAX(deepest, MAX(y + 5, MAX(5 - x, x - 515)))
  FOR j = i + 1 TO MIN(i + 400, n - 1)
    IF ABS(ball(j).x - x) < 10 THEN deepest = MAX(deepest, 10 - DISTANCE(ball(i), ball(j)))
  NEXT
NEXT
PRINT USING "##.###"; deepest
END
