' What has started goes on; what has not never happens.
TARGET a = POINT()
TARGET b = POINT()
TWEEN a, x = 10 FOR 10 TICKS WITH TWEEN b, x = 4 FOR 4 TICKS THEN b.y = 1 THEN PRINT "never"
WAIT 2 TICKS
STOP a
WAIT FOR b
PRINT a.x; b.x; TICK
WAIT 20 TICKS
PRINT b.y
'>  2  4  4
'>  0
