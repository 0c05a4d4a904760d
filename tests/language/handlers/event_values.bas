TARGET a = POINT(), x = 3
ON "number", n%
  PRINT n%
END ON
ON "text", s$
  PRINT s$
END ON
ON "target", t AS TARGET
  PRINT t.x
END ON
EMIT "number", 2.6: EMIT "text", "naïve": EMIT "target", a: DESPAWN a
EMIT "number"
EMIT "Text", "another event"
EMIT "number", "three"
'>  3
'> naïve
'>  3
'>  0
'exit: 1
'stderr: event_values.bas:2:
'stderr: a string
