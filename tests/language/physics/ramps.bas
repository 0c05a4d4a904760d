' A character runs from a floor over a ramp that stands on it, from either side, at any speed.
TARGET floor = BOX(4000, 20), y = 10, body = "static"
TARGET hill = POLYGON("M+200,-100 R100 M+200,+100"), anchory = 1, body = "static"
FOR pace = -400 TO 400 STEP 160
  TARGET hero = BOX(14, 24), x = -300 * SGN(pace), y = -12, body = "dynamic", upright = TRUE
  FOR i = 1 TO 900 / ABS(pace) * 60
    hero.vx = pace
    WAIT
  NEXT
  PRINT hero.x * SGN(pace) > 260;
  DESPAWN hero
NEXT
'> -1 -1 -1 -1 -1 -1
