' With a bounce of 1 and no friction, no impact loses speed, whenever in a tick it comes.
STAGE gravity = 0
FOR i = 0 TO 19
  TARGET wall = BOX(20, 20), x = 20 * i, body = "static"
NEXT
TARGET wall = BOX(400, 20), x = 200, y = 300, body = "static"
TARGET wall = BOX(20, 300), x = 0, y = 150, body = "static"
TARGET wall = BOX(20, 300), x = 380, y = 150, body = "static"
FOR i = 0 TO 5
  IF i MOD 2 THEN puck = BOX(10, 10) ELSE puck = CIRCLE(5)
  puck.body = "dynamic": puck.upright = TRUE: puck.bounce = 1: puck.friction = 0
  pace = 10 ^ (i \ 2)
  puck.x = 350: puck.y = 30: puck.vx = 13 * pace: puck.vy = -19 * pace
  WAIT 30
  PRINT ROUND(ABS(puck.vx) / pace, 1); ROUND(ABS(puck.vy) / pace, 1)
  DESPAWN puck
NEXT
'>  13  19
'>  13  19
'>  13  19
'>  13  19
'>  13  19
'>  13  19
