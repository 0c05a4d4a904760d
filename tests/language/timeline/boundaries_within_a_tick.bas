' Several steps can start and end inside one tick, each from where the last one ended.
TARGET a = POINT()
TWEEN a, x += 1 FOR .25 TICKS THEN TWEEN a, x += 10 FOR .25 TICKS THEN a.x += 100
  THEN TWEEN a, x += 1000 FOR 2 TICKS
FOR i = 0 TO 3: PRINT a.x;: WAIT: NEXT
PRINT
'>  0  361  861  1111
