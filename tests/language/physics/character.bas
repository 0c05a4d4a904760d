' An upright body that a script steers runs, lands, jumps and slides along separate tiles.
FOR i = 0 TO 199
  TARGET tile = BOX(16, 16), x = 16 * i, y = 8, body = "static"
  TARGET tile = BOX(16, 16), x = -16, y = -8 - 16 * i, body = "static"
NEXT

' Wherever it lands, and however fast, it keeps running.
FOR i = 0 TO 39
  IF i MOD 2 THEN hero = BOX(14, 24) ELSE hero = CIRCLE(12)
  hero.body = "dynamic": hero.upright = TRUE: hero.friction = 0
  hero.x = 100 + i * 1.7: hero.y = -40 - i: hero.vx = 400: hero.vy = 900
  WAIT 10 TICKS
  IF ABS(hero.vx - 400) > 0.5 OR NOT hero.grounded THEN snags += 1
  DESPAWN hero
NEXT
PRINT "snags"; snags

' Held against a wall, it jumps as high and for as long as in the open.
FOR push = 0 TO -300 STEP -150
  TARGET hero = BOX(14, 24), x = -1, y = -12, body = "dynamic", upright = TRUE
  WAIT UNTIL hero.grounded
  hero.vy = -600
  top = 0: flight = 0
  DO
    hero.vx = push
    WAIT
    top = MIN(top, hero.y + 12): flight += 1
  LOOP UNTIL hero.grounded
  PRINT "jump"; ROUND(-top / 5) * 5; flight
  DESPAWN hero
NEXT

' A gap that is just its height lets it in.
TARGET hero = BOX(16, 16), x = 500, y = -8, body = "dynamic", upright = TRUE
TARGET roof = BOX(64, 16), x = 560, y = -24, body = "static"
FOR i = 1 TO 60: hero.vx = 200: WAIT: NEXT
PRINT "through"; hero.x > 690
END
'> snags 0
'> jump 200  80
'> jump 200  80
'> jump 200  80
'> through-1
