STAGE rate = 24
TARGET a = POINT(), vy = 48
TWEEN a, x = 12 FOR .5
WAIT 3 TICKS: PRINT a.x; a.y
WAIT FOR a: PRINT TICK
STOP a
'>  3  6
'>  12
