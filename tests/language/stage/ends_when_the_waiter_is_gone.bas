TARGET a = CIRCLE(1)
START Brood(a)
WAIT 2 TICKS
DESPAWN a
SUB Brood (t AS TARGET)
  WAIT 100
END SUB
'args: --hash
'stderr: tick 2 hash
