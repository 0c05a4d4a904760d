' An expiry is a DESPAWN: it ends waits and overlaps. A pause stops the count.
TARGET wall = BOX(50, 50)
TARGET ghost = CIRCLE(5), lifetime = 1
TWEEN ghost, alpha = 0 FOR 9
ON SEPARATE wall, ghost
  PRINT "parted"; TICK
END ON
WAIT 0.5
PAUSE STAGE
WAIT 2
PLAY STAGE
WAIT FOR ghost
PRINT "over"; TICK
'> parted 180
'> over 180
