' Breadth-first searches through a field of random walls.
DEFINT A-Z
CONST SIZE = 200, SEARCHES = 180
DIM SHARED wall(SIZE + 1, SIZE + 1), dist(SIZE + 1, SIZE + 1)
DIM SHARED queueX(SIZE * SIZE), queueY(SIZE * SIZE), dx(1 TO 4), dy(1 TO 4)
DIM SHARED seed AS LONG
seed = 42

DATA 1, 0, -1, 0, 0, 1, 0, -1
FOR d = 1 TO 4
  READ dx(d), dy(d)
NEXT

FOR y = 0 TO SIZE + 1
  FOR x = 0 TO SIZE + 1
    IF x = 0 OR y = 0 OR x > SIZE OR y > SIZE THEN
      wall(y, x) = 1
    ELSEIF Rand&(100) < 28 THEN
      wall(y, x) = 1
    END IF
  NEXT
NEXT

FOR search = 1 TO SEARCHES
  x = Rand&(SIZE) + 1
  y = Rand&(SIZE) + 1
  total& = total& + Flood&(x, y)
NEXT
PRINT total&

FUNCTION Flood& (startX, startY)
  FOR y = 1 TO SIZE
    FOR x = 1 TO SIZE
      dist(y, x) = -1
    NEXT
  NEXT
  dist(startY, startX) = 0
  queueX(0) = startX: queueY(0) = startY
  head = 0: tail = 1
  DO WHILE head < tail
    x = queueX(head): y = queueY(head)
    head = head + 1
    sum& = sum& + dist(y, x)
    FOR d = 1 TO 4
      nx = x + dx(d): ny = y + dy(d)
      IF wall(ny, nx) = 0 AND dist(ny, nx) < 0 THEN
        dist(ny, nx) = dist(y, x) + 1
        queueX(tail) = nx: queueY(tail) = ny
        tail = tail + 1
      END IF
    NEXT
  LOOP
  Flood& = sum&
END FUNCTION

FUNCTION Rand& (bound AS LONG)
  seed = (seed * 16807) MOD 2147483647
  Rand& = seed MOD bound
END FUNCTION
