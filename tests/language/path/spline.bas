' A spline passes through its points at even speed, wherever the target was.
DIM x(1 TO 5), y(1 TO 5)
DATA -50,0, -40,5, 200,100, 200,100, 210,-80
FOR i = 1 TO 5: READ x(i), y(i): NEXT
DIM nearest(1 TO 5)
FOR i = 1 TO 5: nearest(i) = 1000: NEXT

TARGET bee = POINT(), x = 999, y = 999
DRAW bee, SPLINE$(x(), y()) SPEED 60
WAIT
DO
  was_x = bee.x: was_y = bee.y
  FOR i = 1 TO 5
    nearest(i) = MIN(nearest(i), SQR((bee.x - x(i)) ^ 2 + (bee.y - y(i)) ^ 2))
  NEXT
  WAIT
  IF bee.x = 210 AND bee.y = -80 THEN EXIT DO
  ASSERT ABS(SQR((bee.x - was_x) ^ 2 + (bee.y - was_y) ^ 2) - 1) < 0.005
LOOP
FOR i = 1 TO 5: ASSERT nearest(i) < 1.001: NEXT

DRAW bee, SPLINE$(x(), y(), TRUE) FOR 1
WAIT FOR bee
PRINT bee.x; bee.y

DIM a(1), b(1), c(0)
a(1) = 30
PRINT SPLINE$(a(), b())
a(1) = 60
PRINT SPLINE$(a(), b())
PRINT SPLINE$(c(), c())
PRINT SPLINE$(a(), c())
'> -50  0
'> BM0,0 V10,0,20,0,30,0
'> BM0,0 V20,0,40,0,60,0
'> BM0,0
'exit: 1
'stderr: as many ys as xs, not 1 and 2
