' The normal is the way out for SELF, whichever target that is.
TARGET floor = BOX(100, 20), y = 50
TARGET ball = CIRCLE(10), x = 5, y = 34
ON COLLIDE ball, floor
  PRINT $"{CONTACT.x} {CONTACT.y} {CONTACT.nx} {CONTACT.ny} {CONTACT.depth}"
  ball.y += CONTACT.ny * CONTACT.depth
  PRINT TOUCHING(ball, floor)
END ON
ON COLLIDE floor, ball
  PRINT $"{CONTACT.nx} {CONTACT.ny}"
END ON
ON SEPARATE ball, floor
  PRINT $"free {TICK}"
END ON
'> 5 42 0 -1 4
'>  0
'> 0 1
'> free 2
