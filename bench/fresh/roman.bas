' Writes numbers as Roman numerals and reads them back.
CONST PASSES = 300
DIM SHARED worth(1 TO 13), symbol$(1 TO 13)

DATA 1000, M, 900, CM, 500, D, 400, CD, 100, C, 90, XC, 50, L, 40, XL, 10, X, 9, IX, 5, V, 4, IV, 1, I
FOR i = 1 TO 13
  READ worth(i), symbol$(i)
NEXT

FOR pass = 1 TO PASSES
  FOR n = 1 TO 3999
    r$ = Roman$(n)
    IF Arabic(r$) = n THEN letters = letters + LEN(r$)
    IF INSTR(r$, "XI") THEN found = found + 1
  NEXT
NEXT
PRINT letters; found

FUNCTION Roman$ (number)
  rest = number
  FOR k = 1 TO 13
    WHILE rest >= worth(k)
      s$ = s$ + symbol$(k)
      rest = rest - worth(k)
    WEND
  NEXT
  Roman$ = s$
END FUNCTION

FUNCTION Arabic (s$)
  FOR k = LEN(s$) TO 1 STEP -1
    SELECT CASE MID$(s$, k, 1)
      CASE "I": v = 1
      CASE "V": v = 5
      CASE "X": v = 10
      CASE "L": v = 50
      CASE "C": v = 100
      CASE "D": v = 500
      CASE "M": v = 1000
    END SELECT
    IF v < largest THEN sum = sum - v ELSE sum = sum + v: largest = v
  NEXT
  Arabic = sum
END FUNCTION
