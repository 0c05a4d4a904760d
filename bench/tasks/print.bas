FOR i = 1 TO 1000000
  PRINT "This is line"; i
NEXT
