' Nothing catches or hops on the seams of a floor made of tiles, or of a concave polygon.
FOR i = 0 TO 99
  TARGET tile = BOX(16, 16), x = 16 * i, y = 8, body = "static"
NEXT
TARGET well = POLYGON("D900 L40 U20 R20 U300 L3 U20 R3 U560"), x = -100, anchorx = 1, anchory = 0, body = "static"
TARGET runner = BOX(14, 24), x = 200, y = -12, vx = 173, body = "dynamic", upright = TRUE, friction = 0
TARGET ball = CIRCLE(7), y = -7, vx = 131, body = "dynamic", friction = 0
TARGET slider = BOX(10, 10), x = -95, y = 500, body = "dynamic", friction = 0, upright = TRUE
FOR i = 1 TO 300
  slider.vx = -50
  WAIT
  IF NOT (runner.grounded AND ball.grounded) THEN airborne += 1
  IF i = 40 THEN PRINT ROUND(slider.vy)
NEXT
PRINT ROUND(runner.vx); ROUND(ball.vx); airborne
END
'>  600
'>  173  131  0
