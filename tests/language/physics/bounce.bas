' Each bounce keeps bounce squared of the height, and is one collision.
TARGET floor = BOX(200, 20), y = 15, body = "static"
TARGET ball = CIRCLE(5), y = -400, body = "dynamic", bounce = 0.5
ON COLLIDE ball, floor
  hits += 1
END ON
FOR i = 1 TO 2
  WAIT UNTIL ball.vy < 0
  WAIT UNTIL ball.vy >= 0
  PRINT hits; ROUND(-ball.y)
NEXT
WAIT UNTIL ball.asleep
PRINT ROUND(ball.y, 1); ball.grounded
'>  1  100
'>  2  25
'>  0 -1
