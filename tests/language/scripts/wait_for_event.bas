' The script goes on once each handler has ended or waited.
ON "bell"
  PRINT "first"
  WAIT FOR "bell"
  PRINT "first again"; TICK
END ON
ON "bell"
  PRINT "second"
END ON
WAIT 2 TICKS THEN EMIT "bell"
WAIT FOR "bell"
PRINT "main"; TICK
WAIT
EMIT "bell"
'> first
'> second
'> main 2
'> first
'> second
'> first again 3
