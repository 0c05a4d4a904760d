' A character runs, lands and jumps along the tiles of a map, and falls when its tile is taken away.
TARGET map = TILEMAP(200, 40, 16)
FOR i = 0 TO 199: TILE(map, i, 39) = 1: NEXT
FOR i = 0 TO 39: TILE(map, 0, i) = 1: NEXT
FOR i = 0 TO 39
  IF i MOD 2 THEN hero = BOX(14, 24) ELSE hero = CIRCLE(12)
  hero.body = "dynamic": hero.upright = TRUE: hero.friction = 0
  hero.x = 100 + i * 11.7: hero.y = 580 - i: hero.vx = 400: hero.vy = 900
  WAIT 40 TICKS
  IF ABS(hero.vx - 400) > 0.5 OR NOT hero.grounded THEN snags += 1
  DESPAWN hero
NEXT
PRINT "snags"; snags

TARGET hero = BOX(14, 24), x = 23, y = 612, body = "dynamic", upright = TRUE
WAIT UNTIL hero.grounded
hero.vy = -600
DO
  hero.vx = -200
  WAIT
  flight += 1
LOOP UNTIL hero.grounded
PRINT "flight"; flight

TARGET shot = CIRCLE(2), x = 2000, y = 500, vx = -50000, body = "dynamic", bounce = 0.5
WAIT 3 TICKS
PRINT "rebound"; ROUND(shot.vx)
DESPAWN shot

WAIT UNTIL hero.asleep
TILE(map, 1, 39) = 0
WAIT 1
PRINT "fell"; hero.y > 800
END
'> snags 0
'> flight 80
'> rebound 25000
'> fell-1
