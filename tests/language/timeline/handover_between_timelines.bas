' Another timeline's step takes the value as of the instant it starts, even within a tick.
TARGET a = POINT()
TARGET b = POINT()
TWEEN a, x = 100 FOR 10 TICKS THEN PRINT "never"
WAIT 2.5 TICKS THEN TWEEN a, x += 1 FOR 1 TICKS
' This one has ended by then, so its chain goes on.
TWEEN b, x = 100 FOR 2.25 TICKS THEN WAIT 2 TICKS THEN PRINT "goes on"
WAIT 2.5 TICKS THEN TWEEN b, x += 1 FOR 1 TICKS
WAIT 20 TICKS
PRINT a.x; b.x
'> goes on
'>  26  101
