' The scene's own variables change at layout. The module's change when their step is reached.
SCENE count (n)
  DIM total, parts(3)
  FOR i = 1 TO n
    total += i
    parts(i) = total
    WAIT 1 TICKS
    IF i <> 2 THEN PRINT i; total; parts(i); shown
    shown += 1
  NEXT
  SELECT CASE total
    CASE 6: PRINT "six"
    CASE ELSE: PRINT "other"
  END SELECT
END SCENE
PLAY count(3)
PRINT "laid out"; shown; i
'> laid out 0  0
'>  1  1  1  0
'>  3  6  6  2
'> six
