TEMPLATE guard = BOX(9, 9), tag = "guard", state = "idle"
ON STATE "guard", "idle"
  PRINT TICK; "idle"
END ON
ON LEAVE "guard", "idle"
  PRINT TICK; "leaves idle for "; SELF.state
END ON
ON STATE g, "alert" WHILE SELF.x = 0
  PRINT TICK; SELF.name; " alert"
END ON
WAIT
TARGET g = SPAWN(guard)
WAIT
g.state = "idle"
WAIT
g.state = "alert"
WAIT 2 TICKS THEN g.state = "idle" THEN WAIT 1 TICKS THEN g.state = ""
WAIT 5 TICKS
' A state that is left before its handler's turn never starts it.
g.state = "idle": g.state = "alert"
WAIT
g.state = "idle"
WAIT
DESPAWN g
'>  1 idle
'>  3 leaves idle for alert
'>  3 g alert
'>  5 idle
'>  6 leaves idle for
'>  8 leaves idle for alert
'>  8 g alert
'>  9 idle
