' Each link is seen a tick later, and the run lasts until all have been.
DIM SHARED stage%
START Link(2)
START Link(1)
START Link(0)
SUB Link (n)
  IF n = 0 THEN WAIT
  WAIT UNTIL stage% = n
  PRINT n; TICK
  stage% += 1
  WAIT UNTIL stage% = 9
END SUB
'>  0  1
'>  1  2
'>  2  3
