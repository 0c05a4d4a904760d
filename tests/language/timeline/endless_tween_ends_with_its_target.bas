' Nothing is left playing, so the run ends by itself.
TARGET a = POINT()
TARGET b = POINT()
TWEEN a, x = 1 FOR 1 LOOP
DRAW b, "R1" FOR 1 LOOP WITH TWEEN b, color = "red" FOR 1 LOOP
WAIT 2 TICKS
a.x = 0
DESPAWN b
WAIT FOR a
PRINT TICK
'>  2
