' Collision shapes from the tileset, flipped with their tiles, join into one slope.
TARGET map = TILEMAP("zlib.tmj"), scale = 2
CONST slope = 3, flipped = 2147483648
FOR row = 0 TO 4
  FOR column = 0 TO 7
    TILE(map, column, row) = 0
    IF row > column OR row = 4 THEN TILE(map, column, row) = 2
  NEXT
  IF row < 4 THEN TILE(map, row, row) = slope + flipped
NEXT
TARGET probe = CIRCLE(1), x = 52, y = 44
ASSERT NOT TOUCHING(probe, map)
probe.y = 54
ASSERT TOUCHING(probe, map)

' On ice at 45 degrees, it gains half of gravity each way, and keeps the speed across at the bottom.
TARGET sled = BOX(10, 10), x = 15, y = 5, body = "dynamic", friction = 0, upright = TRUE
FOR i = 1 TO 40
  WAIT
  ASSERT ABS(sled.vx - 450 * TIME) < 2 AND ABS(sled.x - sled.y - 10) < 0.5
NEXT
WAIT 0.2
ASSERT sled.x > 170 AND ABS(sled.y - 123) < 0.3
END
