TYPE Vec
  x AS DOUBLE
  y AS DOUBLE
END TYPE
FUNCTION Make (x, y) AS Vec
  Make.x = x
  IF y THEN Make.y = y
END FUNCTION
FUNCTION Flip (v AS Vec) AS Vec
  RETURN Make(v.y, v.x)
END FUNCTION
SUB Spoil (BYVAL copy AS Vec, real AS Vec)
  copy.x = -1: real.y = -2
END SUB
DIM v AS Vec
FOR i = 1 TO 0 STEP -1: PRINT Make(3, i).y;: NEXT: PRINT
v = Make(1, 2): v = Flip(v): PRINT v.x; v.y
Spoil v, (v): PRINT v.x; v.y
Spoil v, v: PRINT v.x; v.y
'>  1  0
'>  2  1
'>  2  1
'>  2 -2
