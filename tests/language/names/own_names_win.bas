pi = 3: true = 1: timer = 2: clamp(2) = 5: mouse.x = 6: other.name$ = "me"
max = MAX(1, 7, 3)
PRINT pi; true; timer; clamp(2); mouse.x; other.name$; max; Round(2.6); FALSE
Emit 1
FUNCTION Round (x)
  Round = -x
END FUNCTION
SUB Emit (n)
  PRINT "own"; n; INT(PI * 100)
END SUB
'>  3  1  2  5  6 me 7 -2.6  0
'> own 1  314
