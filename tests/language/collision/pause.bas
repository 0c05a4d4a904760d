' Detect waits out a pause, and then sees what changed during it.
TARGET a = CIRCLE(5)
TARGET b = CIRCLE(5), x = 50
ON COLLIDE a, b
  PRINT TICK
END ON
WAIT
PAUSE STAGE
b.x = 5
WAIT 5 TICKS
PRINT TOUCHING(a, b)
PLAY STAGE
'> -1
'>  7
