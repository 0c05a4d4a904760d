' Fast bodies of every shape stay inside thin walls, and so do those that they strike.
STAGE gravity = 0
FOR side = -1 TO 1 STEP 2
  TARGET wall = BOX(2, 402), x = 200 * side, body = "static"
  TARGET wall = BOX(402, 2), y = 200 * side, body = "static"
NEXT
FOR i = 0 TO 59
  SELECT CASE i MOD 3
    CASE 0: shot = CIRCLE(3)
    CASE 1: shot = BOX(20, 4)
    CASE 2: shot = POLYGON("R10 G10")
  END SELECT
  shot.x = (i MOD 8) * 40 - 150
  shot.y = (i \ 8) * 40 - 150
  shot.tag = "shot"
  shot.body = "dynamic"
  shot.bounce = 0.9
  shot.mass = 1 + i MOD 7 * 5
  IF i MOD 2 THEN shot.vx = RANDOM(-30000, 30000): shot.vy = RANDOM(-30000, 30000)
NEXT
WAIT 5
FOR EACH e IN "shot"
  IF ABS(e.x) > 205 OR ABS(e.y) > 205 THEN escaped += 1
NEXT
PRINT escaped
END
'>  0
