' Bodies that attract one another: floating-point sums over an array of records.
TYPE Body
  x AS DOUBLE
  y AS DOUBLE
  z AS DOUBLE
  vx AS DOUBLE
  vy AS DOUBLE
  vz AS DOUBLE
  mass AS DOUBLE
END TYPE

CONST BODIES = 40, STEPS = 50000, DT = .01
DIM SHARED b(1 TO BODIES) AS Body
DIM SHARED seed AS LONG
seed = 42
DIM i AS INTEGER, turn AS LONG

FOR i = 1 TO BODIES
  b(i).x = Rand&(100)
  b(i).y = Rand&(100)
  b(i).z = Rand&(100)
  b(i).mass = Rand&(9) + 1
NEXT

FOR turn = 1 TO STEPS
  Advance
NEXT

FOR i = 1 TO BODIES
  total# = total# + ABS(b(i).x) + ABS(b(i).y) + ABS(b(i).z)
NEXT
PRINT INT(total# * 1000)

SUB Advance
  DIM i AS INTEGER, j AS INTEGER
  DIM dx AS DOUBLE, dy AS DOUBLE, dz AS DOUBLE, d2 AS DOUBLE, pull AS DOUBLE
  FOR i = 1 TO BODIES
    FOR j = i + 1 TO BODIES
      dx = b(i).x - b(j).x
      dy = b(i).y - b(j).y
      dz = b(i).z - b(j).z
      d2 = dx * dx + dy * dy + dz * dz + 1
      pull = DT / (d2 * SQR(d2))
      b(i).vx = b(i).vx - dx * b(j).mass * pull
      b(i).vy = b(i).vy - dy * b(j).mass * pull
      b(i).vz = b(i).vz - dz * b(j).mass * pull
      b(j).vx = b(j).vx + dx * b(i).mass * pull
      b(j).vy = b(j).vy + dy * b(i).mass * pull
      b(j).vz = b(j).vz + dz * b(i).mass * pull
    NEXT
  NEXT
  FOR i = 1 TO BODIES
    b(i).x = b(i).x + b(i).vx * DT
    b(i).y = b(i).y + b(i).vy * DT
    b(i).z = b(i).z + b(i).vz * DT
  NEXT
END SUB

FUNCTION Rand& (bound AS LONG)
  seed = (seed * 16807) MOD 2147483647
  Rand& = seed MOD bound
END FUNCTION
