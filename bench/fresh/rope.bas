' A hanging rope that is shaken at one end, by Verlet integration over nested records.
TYPE Vector
  x AS DOUBLE
  y AS DOUBLE
END TYPE
TYPE Knot
  here AS Vector
  before AS Vector
END TYPE

CONST KNOTS = 60, FRAMES = 45000, GAP = 4
DIM k(KNOTS) AS Knot

FOR i = 0 TO KNOTS
  k(i).here.y = i * GAP
  k(i).before = k(i).here
NEXT

FOR frame = 1 TO FRAMES
  FOR i = 1 TO KNOTS
    Fall k(i)
  NEXT
  FOR pass = 1 TO 8
    k(0).here.x = ABS(frame MOD 200 - 100) / 4
    k(0).here.y = 0
    FOR i = 1 TO KNOTS
      Tighten k(i - 1).here, k(i).here
    NEXT
  NEXT
  total = total + k(KNOTS).here.x
NEXT
PRINT INT(total)

SUB Fall (n AS Knot)
  DIM was AS Vector
  was = n.here
  n.here.x = was.x + (was.x - n.before.x) * .99
  n.here.y = was.y + (was.y - n.before.y) * .99 + .05
  n.before = was
END SUB

SUB Tighten (a AS Vector, b AS Vector)
  dx = b.x - a.x: dy = b.y - a.y
  share = (1 - GAP / SQR(dx * dx + dy * dy)) / 2
  a.x = a.x + dx * share: a.y = a.y + dy * share
  b.x = b.x - dx * share: b.y = b.y - dy * share
END SUB
