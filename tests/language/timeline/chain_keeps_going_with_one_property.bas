TARGET a = POINT()
TWEEN a, x = 4, y = 4 FOR 4 TICKS THEN PRINT a.x; a.y; TICK
WAIT
a.x = -1
'> -1  4  4
