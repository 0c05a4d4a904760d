FUNCTION Loud (n)
  PRINT "["; n; "]";
  Loud = n
END FUNCTION
IF Loud(0) > 0 AND Loud(1) > 0 THEN PRINT "no" ELSE PRINT "AND runs both"
IF Loud(0) ANDALSO Loud(1) THEN PRINT "no" ELSE PRINT "ANDALSO stops"
IF Loud(2) ORELSE Loud(3) THEN PRINT "ORELSE stops"
x = Loud(4) ANDALSO Loud(8): PRINT x
x = Loud(0) ORELSE Loud(0): PRINT x
DIM a(3): i = 9
IF i <= 3 ANDALSO a(i) = 0 THEN PRINT "no" ELSE PRINT "guarded"
IF i <= 3 AND a(i) = 0 THEN PRINT "no"
'> [ 0 ][ 1 ]AND runs both
'> [ 0 ]ANDALSO stops
'> [ 2 ]ORELSE stops
'> [ 4 ][ 8 ]-1
'> [ 0 ][ 0 ] 0
'> guarded
'exit: 1
'stderr: short_circuit.bas:12:
