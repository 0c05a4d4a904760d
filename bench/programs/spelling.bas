' The edit distance between every two words of a list.
DEFINT A-Z
CONST WORDS = 750
DIM word$(1 TO WORDS)
DIM SHARED d(20, 20)
DIM SHARED seed AS LONG
seed = 42

FOR i = 1 TO WORDS
  FOR j = 1 TO 6 + Rand&(10)
    word$(i) = word$(i) + CHR$(97 + Rand&(8))
  NEXT
NEXT

FOR i = 1 TO WORDS
  FOR j = 1 TO WORDS
    total& = total& + Edits(word$(i), word$(j))
  NEXT
NEXT
PRINT total&

FUNCTION Edits (a$, b$)
  FOR i = 0 TO LEN(a$): d(i, 0) = i: NEXT
  FOR j = 0 TO LEN(b$): d(0, j) = j: NEXT
  FOR i = 1 TO LEN(a$)
    FOR j = 1 TO LEN(b$)
      IF MID$(a$, i, 1) = MID$(b$, j, 1) THEN cost = 0 ELSE cost = 1
      d(i, j) = Least(Least(d(i - 1, j), d(i, j - 1)) + 1, d(i - 1, j - 1) + cost)
    NEXT
  NEXT
  Edits = d(LEN(a$), LEN(b$))
END FUNCTION

FUNCTION Least (a, b)
  IF a < b THEN Least = a ELSE Least = b
END FUNCTION

FUNCTION Rand& (bound AS LONG)
  seed = (seed * 16807) MOD 2147483647
  Rand& = seed MOD bound
END FUNCTION
