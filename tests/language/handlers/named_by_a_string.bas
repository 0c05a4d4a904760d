CONST OPENED$ = "door:opened"
wanted$ = "a"
ON OPENED$, n
  IF n = 1 THEN EXIT ON
  PRINT "opened"; n
END ON
ON wanted$
  PRINT wanted$
  wanted$ = "b"
END ON
EMIT OPENED$, 1: EMIT OPENED$, 2
EMIT "a": EMIT "a": EMIT "b"
'> opened 2
'> a
'> b
