TARGET a = CIRCLE(1)
TARGET child = CIRCLE(1), parent = a
TARGET b = CIRCLE(1)
START Beat(child)
START Leave(b)
WAIT 2 TICKS
DESPAWN a
WAIT 3 TICKS
PRINT "done"
SUB Beat (t AS TARGET)
  DO: PRINT "beat"; TICK: WAIT: LOOP
END SUB
SUB Leave (t AS TARGET)
  DESPAWN t
  PRINT "never"
END SUB
'> beat 0
'> beat 1
'> done
