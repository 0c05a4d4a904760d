' Arithmetic and an array in the main program.
CONST size = 20000
DIM height(999)
FOR sweep = 1 TO size
  FOR i = 1 TO 998
    height(i) = (height(i - 1) + height(i + 1)) / 2 + (i + sweep) MOD 3
  NEXT
NEXT
PRINT ROUND(height(500), 0)
