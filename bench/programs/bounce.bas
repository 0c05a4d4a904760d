' Balls in a box: an array of records, updated through by-reference arguments.
TYPE Ball
  x AS DOUBLE
  y AS DOUBLE
  vx AS DOUBLE
  vy AS DOUBLE
  hits AS LONG
END TYPE

CONST BALLS = 1000, FRAMES = 75000, DT = .015625
DIM b(1 TO BALLS) AS Ball
DIM SHARED seed AS LONG
seed = 42

FOR i = 1 TO BALLS
  b(i).x = Rand&(640)
  b(i).y = Rand&(360)
  b(i).vx = Rand&(400) - 200
  b(i).vy = Rand&(400) - 200
NEXT

FOR frame = 1 TO FRAMES
  FOR i = 1 TO BALLS
    Move b(i)
  NEXT
NEXT

FOR i = 1 TO BALLS
  total = total + b(i).hits + INT(b(i).x)
NEXT
PRINT total

SUB Move (p AS Ball)
  p.vy = p.vy + 98 * DT
  p.x = p.x + p.vx * DT
  p.y = p.y + p.vy * DT
  Reflect p.x, p.vx, 640, p.hits
  Reflect p.y, p.vy, 360, p.hits
END SUB

SUB Reflect (place, velocity, limit, hits AS LONG)
  IF place < 0 THEN
    place = -place
    velocity = -velocity
    hits = hits + 1
  ELSEIF place > limit THEN
    place = 2 * limit - place
    velocity = -velocity
    hits = hits + 1
  END IF
END SUB

FUNCTION Rand& (bound AS LONG)
  seed = (seed * 16807) MOD 2147483647
  Rand& = seed MOD bound
END FUNCTION
