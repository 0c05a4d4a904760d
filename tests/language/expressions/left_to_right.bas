' An operand keeps the value that it had when it was reached, whatever a later call does.
DIM SHARED n, s$, a(5)
FUNCTION Bump
  n = n + 1
  Bump = 10
END FUNCTION
FUNCTION Spoil$
  s$ = "spoilt"
  Spoil$ = "!"
END FUNCTION
SUB Show (BYVAL p, BYVAL q)
  PRINT p; q
END SUB
n = 1: PRINT n + Bump; n
n = 1: Show n, Bump
n = 1: PRINT MIN(n, Bump); $"{n}/{Bump}"
n = 1: n += Bump: PRINT n
n = 1: a(n) += Bump: PRINT a(1); a(2)
n = 1: IF n = Bump - 9 THEN PRINT "compared first"
s$ = "a": s$ = s$ + Spoil$ + s$: PRINT s$
s$ = "b": s$ = s$ + "-" + s$: PRINT s$
'>  11  2
'>  1  10
'>  1 2/10
'>  11
'>  10  0
'> compared first
'> a!spoilt
'> b-b
