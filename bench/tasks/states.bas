' Each of n guards walks for 10 to 29 ticks, rests for as long, and so on, for 600 ticks.
PROPERTY beat
FOR i = 1 TO VAL(COMMAND$)
  TARGET guard = POINT(), tag = "guard", beat = 10 + i MOD 20, state = "walking"
NEXT

ON STATE "guard", "walking"
  SELF.vx = 60
  WAIT SELF.beat TICKS
  SELF.state = "resting"
END ON

ON LEAVE "guard", "walking"
  SELF.vx = 0
END ON

ON STATE "guard", "resting"
  WAIT SELF.beat TICKS
  SELF.state = "walking"
END ON

WAIT 600 TICKS
FOR EACH guard IN "guard"
  total += guard.x
NEXT
PRINT total
END
