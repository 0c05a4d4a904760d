n = 3
DIM a(5), b(-2 TO 2, 1 TO n) AS INTEGER, c$(n)
PRINT LBOUND(a); UBOUND(a); LBOUND(b); UBOUND(b, 1); LBOUND(b, 2); UBOUND(b, 2); UBOUND(c$)
a(1.5) = 7: x = 2.5: PRINT a(2); a(x)
u(10, 10) = 1: PRINT UBOUND(u, 2)
u(11, 0) = 1
'>  0  5 -2  2  1  3  3
'>  7  7
'>  10
'exit: 1
'stderr: bounds.bas:6:
