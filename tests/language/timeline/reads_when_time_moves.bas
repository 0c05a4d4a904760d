' A step reads its start when time first moves past it, not when it is written.
TARGET a = POINT()
TWEEN a, x = 100 FOR 2 TICKS THEN EMIT "between" THEN TWEEN a, x += 10 FOR 2 TICKS
a.x = 60
ON "between"
  a.x = 0
END ON
FOR i = 1 TO 4: WAIT: PRINT a.x;: NEXT
PRINT
'>  80  0  5  10
