' A float that was just made is read from a register, on either side of each operation and test.
DIM a(4), g(2, 2)
FOR i = 0 TO 4: a(i) = i * 1.5: NEXT
INPUT x, y
PRINT (x + 1) - y; y - (x + 1); (x + 1) / y; y / (x + 1); (x + 1) ^ 2; -(x + 1)
PRINT a(x - 1); a(x - 2) - a(x)
g(x - 2, y - 7) = x * y
PRINT g(1, 1)
IF y < x * 3 THEN PRINT "less";
IF y > x * 2 THEN PRINT " more";
IF y <= x + 5 THEN PRINT " at most";
IF y >= x + 6 THEN PRINT " wrong";
PRINT

' A jump, a move, a reference and RESUME each bring another value than the one made last.
t = x * 2
IF y = 8 THEN t = y
PRINT t + 1
Twice x, x
ON ERROR GOTO mend
d = x - x
PRINT y / d
END

mend:
  d = 4
  t = y * 100
RESUME

SUB Twice (p, q)
  p = p * 2
  q = q + 1
  PRINT p + 1
END SUB
'stdin: 3, 8
'> ? 
'> -4  4  .5  2  16 -4
'>  3 -3
'>  24
'> less more at most
'>  9
'>  8
'>  2
