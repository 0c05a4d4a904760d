' Hold space to slow the fall. GRAVITY is the host's function: see lander.c.
STAGE width = 160, height = 120, color = "midnightblue"
TARGET ship = CIRCLE(6), x = 80, y = 10, color = "gold"
TARGET ground = BOX(160, 20), x = 80, y = 110, color = "gray"
TARGET gauge = TEXT(""), x = 30, y = 10, size = 10

ON TICK
  ship.vy += GRAVITY("moon") / STAGE.rate
  IF KEY("space") AND fuel > 0 THEN ship.vy -= 1: fuel -= 1
  gauge.text = $"fuel {fuel}"
END ON

ON COLLIDE ship, ground
  IF ship.vy < 20 THEN PRINT "Landed." ELSE PRINT "Crashed."
  END
END ON
