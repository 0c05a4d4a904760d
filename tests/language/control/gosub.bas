FOR i = 0 TO 3
  ON i GOSUB one, two
NEXT
depth = 3: GOSUB down: PRINT
GOSUB escape
PRINT "no"
landing: ON 1.5 GOTO landing, last
one: PRINT "one": RETURN
two: PRINT "two": RETURN
down: IF depth THEN depth -= 1: GOSUB down: PRINT "up";
RETURN
escape: RETURN landing
last: Inner
RETURN
SUB Inner
  GOSUB local
  EXIT SUB
  local: PRINT "local": RETURN
END SUB
'> one
'> two
'> upupup
'> local
'exit: 1
'stderr: gosub.bas:14:
'stderr: GOSUB
