' Short-lived copies that change state and steer towards a goal.
CONST size = 200
TARGET goal = CIRCLE(9), x = 320, y = 180
TEMPLATE moth = CIRCLE(2), tag = "moth", state = "waking", lifetime = 1, chase = goal
ON STATE "moth", "waking"
  WAIT 0.3
  SELF.state = "flying"
END ON
ON STATE "moth", "flying"
  IF TICK < 290 THEN flown += 1
END ON
ON TICK
  FOR i = 1 TO size
    TARGET one = SPAWN(moth), x = RND * 640, y = RND * 360
  NEXT
END ON
WAIT 5
PRINT flown
END
