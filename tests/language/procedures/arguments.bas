DECLARE SUB Twice (n)
DECLARE FUNCTION Sum% (a() AS INTEGER)
DIM v(2), w(1 TO 3) AS INTEGER
x = 1: v(1) = 5
Twice x: CALL Twice(x): Twice (x): Twice x + 0: Twice v(1): Keep x
PRINT x; v(1)
w(1) = 1: w(2) = 2: w(3) = 4
PRINT Sum(w()); Sum%(w)
Both x, x: PRINT x
' A number of the other type may be passed if the procedure does not assign it.
k% = 3: Relay k%: PRINT k%
SUB Twice (n)
  n = n * 2
END SUB
SUB Keep (BYVAL n)
  n = 0
END SUB
SUB Both (p, q)
  p = p + 1: q = q * p
END SUB
SUB Relay (n)
  Twice n
END SUB
FUNCTION Sum% (a() AS INTEGER)
  FOR i = LBOUND(a) TO UBOUND(a): t% = t% + a(i): NEXT
  Sum% = t%
END FUNCTION
'>  4  10
'>  7  7
'>  25
'>  6
