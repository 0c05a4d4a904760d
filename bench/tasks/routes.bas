' Shortest ways between far corners of a 1,000 by 1,000 map, on which 6,000 walls lie about.
DIM SHARED seed AS LONG
seed = 1
FUNCTION Pick& (count&)
  seed = seed * 16807 MOD 2147483647
  RETURN seed MOD count&
END FUNCTION

TARGET map = TILEMAP(1000, 1000, 1)
FOR wall = 1 TO 6000
  x = 20 + Pick&(930): y = 20 + Pick&(930): across = Pick&(2)
  FOR i = 0 TO 5 + Pick&(25)
    TILE(map, x + i * across, y + i * (1 - across)) = 1
  NEXT
NEXT

FOR trip = 1 TO VAL(COMMAND$)
  from_y = Pick&(1000): to_y = Pick&(1000)
  way$ = ROUTE$(map, 5.5, from_y + 0.5, 994.5, to_y + 0.5)
  move = INSTR(way$, "M")
  WHILE move > 0
    dx = VAL(MID$(way$, move + 1, 6))
    dy = VAL(MID$(way$, INSTR(move, way$, ",") + 1, 6))
    total += SQR(dx * dx + dy * dy)
    move = INSTR(move + 1, way$, "M")
  WEND
NEXT
PRINT INT(total)
