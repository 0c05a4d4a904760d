DIM fixed(3)
fixed(1) = 5: ERASE fixed: PRINT fixed(1); UBOUND(fixed)
REDIM SHARED list(1 TO 2) AS STRING
list(2) = "kept"
Grow
PRINT UBOUND(list); list(2); LEN(list(4))
REDIM list(3): PRINT LEN(list(2)); LBOUND(list)
n = 2: DIM d(n): ERASE d: DIM d(n * 4): PRINT UBOUND(d)
Fill made(): PRINT made(6)
REDIM made(0)
ERASE d: PRINT d(0)
SUB Grow
  REDIM PRESERVE list(1 TO 4) AS STRING
END SUB
SUB Fill (a())
  REDIM a(6): a(6) = 36
END SUB
'>  0  3
'>  4 kept 0
'>  0  0
'>  8
'>  36
'exit: 1
'stderr: redim_erase.bas:11:
