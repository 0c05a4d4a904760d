' Guards patrol until they see the thief, give chase, lose heart and walk home. The arrows move you.
STAGE color = "#14171f", title = "Guards"
PROPERTY post

TARGET thief = CIRCLE(8), x = 320, y = 180, color = "#7ee787"
TEMPLATE guard = POLYGON("M+22,9 M-22,9 M+5,-9"), tag = "guard", state = "patrol"
TEMPLATE beam = POLYGON("M+110,-32 D64"), parent = guard, anchorx = 0, color = "gold", _
  alpha = 0.12, tag = "beam"

ON STATE "guard", "patrol"
  SELF.color = "#79c0ff"
  DO
    DRAW SELF, "D240 R60 U240 L60" SPEED 70 + SELF.post / 10 FACING
    WAIT FOR SELF
  LOOP
END ON

ON COLLIDE "beam", thief
  SELF.parent.state = "chase"
END ON

ON STATE "guard", "chase"
  TWEEN SELF, color = "red" TO "white" FOR 0.12 YOYO LOOP
  WAIT 2.5 THEN SELF.state = "home"
  DO
    SELF.heading = ANGLE(SELF, thief)
    SELF.vx = 110 * COS(SELF.heading * PI / 180)
    SELF.vy = 110 * SIN(SELF.heading * PI / 180)
    WAIT
  LOOP
END ON

ON LEAVE "guard", "chase"
  STOP SELF
END ON

ON STATE "guard", "home"
  SELF.color = "gray"
  DRAW SELF, $"M{SELF.post},60" SPEED 90 FACING THEN SELF.state = "patrol"
END ON

ON COLLIDE "guard", thief
  thief.x = 40: thief.y = 330
  SELF.state = "home"
END ON

ON TICK
  thief.vx = (KEY("left") - KEY("right")) * 140
  thief.vy = (KEY("up") - KEY("down")) * 140
END ON

FOR post = 120 TO 480 STEP 180
  TARGET g = SPAWN(guard), x = post, y = 60, post = post
NEXT
