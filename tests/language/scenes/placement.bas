' After everything, WITH the statement before, or AT a time.
SCENE order
  WAIT 4 TICKS THEN PRINT "a"; TICK
  WITH WAIT 2 TICKS THEN PRINT "b"; TICK
  AT 1 TICKS PRINT "c"; TICK
  WITH WAIT 5 TICKS THEN PRINT "d"; TICK
  PRINT "e"; TICK
  WAIT
  PRINT "f"; TICK
END SCENE
PLAY order
'> c 1
'> b 2
'> a 4
'> d 6
'> e 6
'> f 7
