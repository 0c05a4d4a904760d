' The walls of a first-person view: one ray through a grid for each column of the screen.
CONST SIZE = 48, COLUMNS = 320, FRAMES = 8000
DIM SHARED map(SIZE, SIZE) AS INTEGER
DIM SHARED seed AS LONG
seed = 42

FOR y = 0 TO SIZE
  FOR x = 0 TO SIZE
    IF Rand&(25) = 0 OR x = 0 OR y = 0 OR x = SIZE OR y = SIZE THEN map(x, y) = 1
  NEXT
NEXT

FOR frame = 1 TO FRAMES
  facing = frame * .01
  px = 24.3 + 10 * COS(facing / 3)
  py = 24.6 + 10 * SIN(facing / 3)
  FOR column = 0 TO COLUMNS - 1
    a = facing + (column - 160.5) / 300
    total = total + 200 / (Cast(px, py, COS(a), SIN(a)) + 1)
  NEXT
NEXT
PRINT INT(total)

FUNCTION Cast (px, py, dx, dy)
  cellX = INT(px): cellY = INT(py)
  spanX = ABS(1 / dx): spanY = ABS(1 / dy)
  IF dx < 0 THEN edgeX = (px - cellX) * spanX ELSE edgeX = (cellX + 1 - px) * spanX
  IF dy < 0 THEN edgeY = (py - cellY) * spanY ELSE edgeY = (cellY + 1 - py) * spanY
  wayX = SGN(dx): wayY = SGN(dy)
  DO
    IF edgeX < edgeY THEN
      reach = edgeX
      edgeX = edgeX + spanX
      cellX = cellX + wayX
    ELSE
      reach = edgeY
      edgeY = edgeY + spanY
      cellY = cellY + wayY
    END IF
  LOOP UNTIL map(cellX, cellY)
  Cast = reach
END FUNCTION

FUNCTION Rand& (bound AS LONG)
  seed = (seed * 16807) MOD 2147483647
  Rand& = seed MOD bound
END FUNCTION
