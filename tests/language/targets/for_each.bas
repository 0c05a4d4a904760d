' Oldest first, those there at the start and still alive. It may wait, and be left early.
DIM ants(4) AS TARGET
FOR i = 1 TO 4: TARGET ants(i) = POINT(), x = i, tag = "ant": NEXT
ants(4).tag = "ant queen"
FOR EACH e IN "ant"
  PRINT e.x;
  DESPAWN ants(2)
  TARGET young = POINT(), x = 9, tag = "ant"
  WAIT
NEXT
PRINT COUNT("ant"); COUNT("queen ant"); COUNT("bee")
FOR EACH e IN "ant"
  IF e.x = 3 THEN EXIT FOR
NEXT e
PRINT e.name
FOR EACH e IN "bee": PRINT "never": NEXT
DESPAWN "ant"
PRINT COUNT("ant")
'>  1  3  4  6  1  0
'> ants(3)
'>  0
