TARGET a = POINT(), vx = 60
PAUSE STAGE
a.vy = 120
WAIT 2 TICKS
PRINT a.x; a.y
STOP a
'>  0  4
