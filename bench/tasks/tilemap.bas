' 200 balls bounce in a room of 64 by 64 tiles for 3,000 ticks, while a tile changes in each.
' The room lies in the corner of a map of any size, all of whose rows have tiles.
side = VAL(COMMAND$)
TARGET map = TILEMAP(side, side, 16)
FOR row = 0 TO side - 1
  FOR column = 0 TO side - 1 STEP 21
    TILE(map, column, row) = 1
  NEXT
NEXT
FOR column = 0 TO 63
  TILE(map, column, 0) = 1
  TILE(map, column, 63) = 1
NEXT
FOR i = 1 TO 200
  TARGET ball = CIRCLE(4), x = 30 + i * 4.5, y = 100 + RND * 800, vx = RND * 200 - 100, tag = "ball"
  ball.body = "dynamic"
  ball.bounce = 0.9
NEXT
FOR i = 1 TO 3000
  TILE(map, 1 + i MOD 60, 1) = (i \ 60) MOD 2
  WAIT
NEXT
FOR EACH ball IN "ball"
  total += ball.x + ball.y
NEXT
PRINT ROUND(total, 0)
END
