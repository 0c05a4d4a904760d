' Bubbles that go by themselves, and a ribbon of which only the newest 70 beads are kept.
STAGE color = "#062a3f", title = "Bubbles"

TEMPLATE bubble = CIRCLE(12), color = "#9fe3ff", alpha = 0.35, tag = "bubble"
TEMPLATE shine = CIRCLE(3), parent = bubble, x = -4, y = -5
TEMPLATE bead = CIRCLE(7), limit = 70
TARGET tally = TEXT(""), x = 12, y = 16, anchorx = 0, color = "#9fe3ff"

ON TICK
  TARGET b = SPAWN(bead), x = 320 + 240 * SIN(TIME * 1.3), y = 170 + 100 * SIN(TIME * 2.1)
  TWEEN b, color = "gold" TO "deeppink", scale = 1.4 TO 0.2 FOR 70 TICKS
  tally.text = STR$(COUNT("bubble")) + " bubbles"
END ON

ON CLICK "bubble"
  SELF.lifetime = 0.15
  TWEEN SELF, scale += 1, alpha = 0 FOR 0.15
END ON

DO
  TARGET b = SPAWN(bubble), x = RND * 640, y = 380, vy = -40 - RND * 50, scale = 0.5 + RND, _
    lifetime = 2 + RND * 3
  TWEEN b, x += 14 FOR 0.8 EASE "inOutSine" YOYO LOOP
  WAIT 0.1
LOOP
