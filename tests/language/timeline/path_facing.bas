TARGET a = POINT(), heading = 33
DRAW a, "D10 L10" SPEED 300 FACING
WAIT: PRINT a.x; a.y; a.heading
WAIT 2 TICKS: PRINT a.x; a.y; a.heading
WAIT FOR a: PRINT TICK
'>  0  5  90
'> -5  10  180
'>  4
