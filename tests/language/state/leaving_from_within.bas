TARGET t = POINT(), state = "first"
ON STATE t, "first"
  Go "second"
  PRINT "not reached"
END ON
ON STATE t, "second"
  TWEEN SELF, x = 9 FOR 0.5 THEN PRINT "arrived" THEN SELF.state = "third"
  THEN WAIT 1 TICKS THEN PRINT "not reached"
  WAIT 0.5
  PRINT "not reached"
END ON
ON LEAVE t, "second"
  WAIT 1
  PRINT "a LEAVE handler belongs to no state"
END ON
ON STATE t, "third"
  PRINT "third"; TICK
  DESPAWN SELF
  WAIT 0.25 THEN PRINT "what follows a DESPAWN is free"
  WAIT FOR SELF
  PRINT "not reached"
END ON

SUB Go (where$)
  SELF.state = where$
END SUB
'> arrived
'> third 30
'> what follows a DESPAWN is free
'> a LEAVE handler belongs to no state
