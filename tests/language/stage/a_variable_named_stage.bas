' A number cannot be paused or hit, so these words still mean the stage's.
stage = 3: any = 4
TARGET a = CIRCLE(1), vx = 60
TARGET b = CIRCLE(1), x = 2
ON COLLIDE a, ANY
  PRINT stage; any; TICK
  END
END ON
PAUSE STAGE
WAIT 5 TICKS
PLAY STAGE
'>  3  4  6
