' Builds a map, and bounces balls and finds routes on it.
CONST size = 1000
TARGET map = TILEMAP(size + 9, size + 9, 8)
FOR row = 4 TO size STEP 4
  FOR column = 0 TO size
    IF (column + row) MOD 9 > 1 THEN TILE(map, column, row) = 1
  NEXT
NEXT
FOR i = 1 TO size
  TARGET ball = CIRCLE(2), x = 4 + i * 7, y = 8, vx = 30, body = "dynamic", bounce = 0.8
NEXT
TARGET zone = BOX(size * 7, size * 7), x = size * 4, y = size * 4, alpha = 0
ON COLLIDE zone, map
  touched += 1
END ON
FOR i = 1 TO 5
  total += LEN(ROUTE$(map, 4, 4, size * 8, size * 8 + i * 8))
  WAIT 1
NEXT
PRINT total; touched
END
