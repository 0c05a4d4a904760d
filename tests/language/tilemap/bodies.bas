' Bodies slide over joints, pillars and the walls that meet a floor from below, and lose no speed.
TARGET map = TILEMAP(200, 40, 16)
FOR column = 0 TO 199
  FOR row = 10 TO 30 STEP 10
    TILE(map, column, row) = 1 + column MOD 5
    IF column MOD 3 = 0 THEN TILE(map, column, row + 1) = 1
  NEXT
NEXT
' They are dropped hard, so that they sink in as they land.
TARGET sled = BOX(14, 20), x = 20, y = 100, vx = 333, vy = 900, body = "dynamic", friction = 0, upright = TRUE
TARGET crate = BOX(20, 12), x = 20, y = 314, vx = 91, body = "dynamic", friction = 0
TARGET ball = CIRCLE(7), x = 20, y = 473, vx = 555, body = "dynamic", friction = 0
WAIT 0.5
FOR i = 1 TO 240
  WAIT
  ASSERT ABS(sled.vx - 333) < 0.01 AND ABS(sled.y - 150) < 0.3 AND sled.grounded
  ASSERT ABS(crate.vx - 91) < 0.1 AND ABS(crate.heading) < 0.5
  ASSERT ABS(ball.vx - 555) < 0.01 AND ABS(ball.y - 473) < 0.3
NEXT
DESPAWN sled: DESPAWN crate: DESPAWN ball

' A sleeper wakes when its tile goes, but not when the tile only changes its looks.
TARGET box = BOX(10, 10), x = 24, y = 150, body = "dynamic"
WAIT UNTIL box.asleep
TILE(map, 1, 10) = 9
WAIT 2 TICKS
ASSERT box.asleep
TILE(map, 1, 10) = 0
WAIT 2
ASSERT ABS(box.y - 315) < 0.3

' However fast it falls, one row of tiles stops it.
TARGET meteor = CIRCLE(2), x = 100, y = -5000, vy = 50000, body = "dynamic"
WAIT 1
ASSERT ABS(meteor.y - 158) < 0.3
