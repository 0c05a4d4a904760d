TARGET a = POINT(), vy = 60
TARGET menu = POINT()
TWEEN a, x = 4 FOR 4 TICKS
DRAW menu, "D4" FOR 4 TICKS
WAIT
PAUSE STAGE
TWEEN menu, x = 2 FOR 2 TICKS
WAIT 5 TICKS
PRINT a.x; a.y; menu.x; menu.y
PLAY STAGE
WAIT
PRINT a.x; a.y; menu.y
STOP a
'>  1  1  2  1
'>  2  2  2
