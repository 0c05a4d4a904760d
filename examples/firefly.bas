' A firefly wakes, circles the moon, and flies home to light its lantern.
STAGE color = "#101a33", title = "Firefly"

TARGET moon = CIRCLE(44), x = 330, y = 130, color = "ivory"
TARGET hill = CIRCLE(900), x = 260, y = 1210, color = "#1d3b2f", collides = FALSE
TARGET post = BOX(6, 90), x = 560, y = 305, color = "#5b4636", collides = FALSE
TARGET lantern = BOX(26, 34), x = 560, y = 250, color = "slategray", tag = "lamp"
TARGET caption = TEXT("Home before dawn"), x = 320, y = 338, size = 22, alpha = 0

TARGET hero = CIRCLE(7), x = 50, y = 300, color = "gold", scale = 0, z = 1
TARGET glow = CIRCLE(16), parent = hero, color = "gold", alpha = 0.3, collides = FALSE

SCENE flight
  TWEEN hero, scale = 1 FOR 0.5 EASE "outBack"
  hero.pen = "#7a6a2c"
  DRAW hero, "V90,10,170,-90,280,-90 O0,-80,-360" FOR 3.5 EASE "inOutSine"
  WITH TWEEN glow, scale = 1.5 FOR 0.25 LOOP YOYO
  EMIT "homesick"
END SCENE

ON "homesick"
  DRAW hero, "Q110,0,260,46" SPEED 200 EASE "inQuad"
END ON

ON COLLIDE hero, "lamp"
  STOP hero
  TWEEN hero, x = OTHER.x, y = OTHER.y FOR 0.3 EASE "outQuad"
    THEN TWEEN OTHER, color = "orange" FOR 0.6 WITH TWEEN glow, scale = 3 FOR 0.6
    THEN TWEEN caption, alpha = 1 FOR 0.5
    THEN PRINT $"Home after {ROUND(TIME, 1)} seconds."
END ON

PLAY flight
