' Floats that look like counters stay floats: with fractions, past 2^53 and at -0.
DIM a(10)
FOR i = 0 TO 10: a(i) = i: NEXT
FOR pass = 1 TO 50
  total = total + Walk(pass / 4)
NEXT
PRINT total
big = 9007199254740990
FOR i = 1 TO 5
  big = big + 1
  last = big MOD 10
NEXT
PRINT last
zero = 0
FOR i = -1 TO -1
  zero = zero * i
  x = a(zero)
NEXT
PRINT ASC(RIGHT$(MKD$(zero), 1))
'>  1460
'>  2
'>  128

FUNCTION Walk (start)
  SHARED a()
  j = start
  WHILE j <= 10
    sum = sum + a(j)
    j = j + 1
  WEND
  Walk = sum
END FUNCTION
