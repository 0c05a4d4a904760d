TARGET a = POINT()
TWEEN a, x = 100, y = 4 FOR 4 TICKS
TWEEN a, x = -8 FOR 2 TICKS
WAIT: PRINT a.x; a.y
WAIT FOR a: PRINT a.x; a.y; TICK
'> -4  1
'> -8  4  4
