SUB Quit
  END 3
END SUB
PRINT "before"
Quit
PRINT "no"
'> before
'exit: 3
