' Builds strings: run-length coding, its inverse and a letter shift.
CONST RUNS = 5000, PASSES = 250
DIM SHARED seed AS LONG
seed = 42

FOR i = 1 TO RUNS
  letter$ = CHR$(65 + Rand&(26))
  plain$ = plain$ + STRING$(Rand&(12) + 1, letter$)
NEXT

FOR pass = 1 TO PASSES
  packed$ = Pack$(plain$)
  IF Unpack$(packed$) = plain$ THEN total = total + LEN(packed$) + ASC(packed$)
  plain$ = Shifted$(plain$)
NEXT
PRINT total; LEFT$(packed$, 20)

FUNCTION Pack$ (s$)
  i = 1
  DO WHILE i <= LEN(s$)
    c$ = MID$(s$, i, 1)
    n = 1
    DO WHILE MID$(s$, i + n, 1) = c$
      n = n + 1
    LOOP
    result$ = result$ + c$ + LTRIM$(STR$(n))
    i = i + n
  LOOP
  Pack$ = result$
END FUNCTION

FUNCTION Unpack$ (s$)
  i = 1
  DO WHILE i <= LEN(s$)
    j = i + 1
    DO WHILE MID$(s$, j, 1) >= "0" AND MID$(s$, j, 1) <= "9"
      j = j + 1
    LOOP
    result$ = result$ + STRING$(VAL(MID$(s$, i + 1, j - i - 1)), MID$(s$, i, 1))
    i = j
  LOOP
  Unpack$ = result$
END FUNCTION

FUNCTION Shifted$ (s$)
  FOR i = 1 TO LEN(s$)
    result$ = result$ + CHR$((ASC(MID$(s$, i, 1)) - 65 + 7) MOD 26 + 65)
  NEXT
  Shifted$ = result$
END FUNCTION

FUNCTION Rand& (bound AS LONG)
  seed = (seed * 16807) MOD 2147483647
  Rand& = seed MOD bound
END FUNCTION
