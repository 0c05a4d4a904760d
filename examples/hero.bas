' The hero walks and grows, fades out, comes back, and runs into a wall.
STAGE color = "#10141f"
TARGET hero = CIRCLE(12), x = 40, y = 180, color = "tomato", pen = "#5a6785", penwidth = 2
TARGET wall = BOX(16, 200), x = 560, y = 180, tag = "wall"

SCENE intro
  DRAW hero, "R120 E60 F60 O40,0,-180 R40" FOR 2.5 EASE "inOutSine"
  WITH TWEEN hero, scale = 1.6 FOR 0.5
  TWEEN hero, alpha = 0 FOR 0.5 EASE "outQuad"
  EMIT "hero:gone"
END SCENE

ON "hero:gone"
  hero.alpha = 1
  DRAW hero, "R500" SPEED 240
END ON

ON COLLIDE hero, "wall"
  STOP hero
  TWEEN OTHER, color = "red" FOR 0.2 YOYO THEN PRINT "bump"
END ON

PLAY intro
