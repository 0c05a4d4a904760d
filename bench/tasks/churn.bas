' For n ticks, spawns and despawns targets with tweens, tags, collisions, scripts, states and sparks.
TEMPLATE moth = CIRCLE(6), tag = "moth", state = "flying", lifetime = 1, limit = 100
TEMPLATE dust = EMITTER(), parent = moth, rate = 30, life = 0.3
TEMPLATE label = TEXT(""), lifetime = 0.5, vy = -20
TEMPLATE crumb = BOX(4, 4), body = "dynamic", limit = 10
TARGET lamp = CIRCLE(30), x = 320, y = 180
TARGET shelf = BOX(640, 20), x = 320, y = 300, body = "static"

SCENE fade (t AS TARGET)
  TWEEN t, alpha = 0 FOR 0.2
  DESPAWN t
END SCENE

ON TICK
  FOR i = 1 TO 2
    TARGET m = SPAWN(moth), x = 200 + RND * 50, y = RND * 360, tag = $"moth born{TICK}"
    START Listen(m)
  NEXT
END ON

ON STATE "moth", "flying"
  DRAW SELF, $"R{100 + RND * 100}" FOR 0.9
  TWEEN SELF, scale = 1.5 FOR 0.1 YOYO LOOP
  WAIT 1000
END ON

ON COLLIDE "moth", lamp
  SELF.state = "singed"
END ON

ON STATE "moth", "singed"
  singed += 1
  TARGET note = SPAWN(label), text = STR$(singed), x = SELF.x, y = SELF.y
  TARGET bit = SPAWN(crumb), x = SELF.x, y = SELF.y
  PLAY fade(SELF)
END ON

SUB Listen (t AS TARGET)
  WAIT FOR $"never {TICK}"
END SUB

WAIT VAL(COMMAND$) TICKS
PRINT singed > 0
END
