' Events and started scripts share one queue.
ON "note", n
  PRINT "event"; n
END ON
EMIT "note", 1
START Say(2)
EMIT "note", 3
START Say(4)
SUB Say (n)
  PRINT "script"; n
  EMIT "note", n * 10
END SUB
'> event 1
'> script 2
'> event 3
'> script 4
'> event 20
'> event 40
