' Placing a swept target that moves by itself is a jump, and two swept targets meet only in time.
TARGET net = BOX(4, 50), x = 100
TARGET ball = CIRCLE(2), x = 200, vx = 60, swept = TRUE
TARGET early = CIRCLE(2), x = -10, y = 500, vx = 6000, swept = TRUE
TARGET late = CIRCLE(2), y = 410, vy = 6000, swept = TRUE
TARGET west = CIRCLE(2), x = -50, y = -500, vx = 6000, swept = TRUE
TARGET east = CIRCLE(2), x = 50, y = -500, vx = -6000, swept = TRUE
ON COLLIDE ANY, ANY
  PRINT $"{SELF.name} {OTHER.name} {ROUND(CONTACT.x, 6)}"
END ON
WAIT 2 TICKS
ball.x = 0
WAIT 2 TICKS
END
'> west east 0
