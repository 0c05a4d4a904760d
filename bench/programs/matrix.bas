' Powers of a Markov chain's matrix, through two-dimensional array arguments.
CONST N = 120, POWERS = 150
DIM a(1 TO N, 1 TO N) AS DOUBLE, b(1 TO N, 1 TO N) AS DOUBLE, c(1 TO N, 1 TO N) AS DOUBLE
DIM i AS INTEGER, j AS INTEGER, power AS INTEGER
DIM SHARED seed AS LONG
seed = 42

FOR i = 1 TO N
  weight# = 0
  FOR j = 1 TO N
    a(i, j) = Rand&(100)
    weight# = weight# + a(i, j)
  NEXT
  FOR j = 1 TO N
    a(i, j) = a(i, j) / weight#
  NEXT
  b(i, i) = 1
NEXT

FOR power = 1 TO POWERS STEP 2
  Multiply a(), b(), c()
  Multiply a(), c(), b()
NEXT
PRINT INT(b(1, 1) * 1E+09); INT(b(N, N) * 1E+09)

SUB Multiply (p() AS DOUBLE, q() AS DOUBLE, product() AS DOUBLE)
  DIM i AS INTEGER, j AS INTEGER, k AS INTEGER, sum AS DOUBLE
  FOR i = 1 TO UBOUND(p, 1)
    FOR j = 1 TO UBOUND(q, 2)
      sum = 0
      FOR k = 1 TO UBOUND(p, 2)
        sum = sum + p(i, k) * q(k, j)
      NEXT
      product(i, j) = sum
    NEXT
  NEXT
END SUB

FUNCTION Rand& (bound AS LONG)
  seed = (seed * 16807) MOD 2147483647
  Rand& = seed MOD bound
END FUNCTION
