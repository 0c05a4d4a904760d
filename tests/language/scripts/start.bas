' The starter goes on at once, and the arguments are copies.
TYPE Pair
  a AS INTEGER
  b AS STRING
END TYPE
DIM p AS Pair, list(2)
n = 1: p.b = "old": list(1) = 5
START Show(n, p, list())
n = 2: p.b = "new": list(1) = 6
PRINT "main"
WAIT
PRINT n; p.b; list(1)
SUB Show (n, p AS Pair, list())
  PRINT n; p.b; list(1); TICK
  n = 9: p.b = "mine": list(1) = 9
END SUB
'> main
'>  1 old 5  0
'>  2 new 6
