' A script whose own SPAWN recycles its target goes on until it waits.
TEMPLATE cell = CIRCLE(2), tag = "cell", limit = 1
START Divide(SPAWN(cell), 1)
WAIT 1
PRINT COUNT("cell")

SUB Divide (t AS TARGET, n)
  WAIT
  IF n < 3 THEN START Divide(SPAWN(t), n + 1)
  PRINT "divided"; n
  WAIT
  PRINT "lived on"; n
END SUB
'> divided 1
'> divided 2
'> divided 3
'> lived on 3
'>  1
