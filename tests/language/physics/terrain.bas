' Bodies cross a hilly polygon without meeting the seams between its convex parts.
TARGET hills = POLYGON("M+200,+40 M+200,+7 M+150,-31 M+250,+60 M+300,-90 D300 L1100"), anchorx = 0, anchory = 0, body = "static"
TARGET hero = BOX(14, 24), x = 20, y = -10, body = "dynamic", upright = TRUE, friction = 0
WAIT UNTIL hero.grounded
slowest = 200
DO
  x = hero.x
  hero.vx = 200
  WAIT
  slowest = MIN(slowest, (hero.x - x) * 60)
LOOP UNTIL hero.x > 1050 OR TICK > 600
PRINT hero.x > 1050; slowest > 160
END
'> -1 -1
