' A recursive-descent calculator that scans its text a character at a time.
CONST FORMULAS = 200, PASSES = 1600
DIM SHARED source$, cursor AS INTEGER, look$
DIM formula$(1 TO FORMULAS)
DIM SHARED seed AS LONG
seed = 42

FOR i% = 1 TO FORMULAS
  formula$(i%) = Invent$(4)
NEXT

FOR pass% = 1 TO PASSES
  FOR i% = 1 TO FORMULAS
    source$ = formula$(i%)
    cursor = 0
    Advance
    total = total + Sum / 1000
  NEXT
NEXT
PRINT INT(total / PASSES)

FUNCTION Invent$ (depth%)
  IF depth% = 0 THEN
    Invent$ = LTRIM$(STR$(Rand&(30) + 1))
  ELSE
    first$ = Invent$(depth% - 1)
    sign$ = MID$("+-*+", Rand&(4) + 1, 1)
    whole$ = first$ + " " + sign$ + " " + Invent$(depth% - 1)
    IF Rand&(2) = 0 THEN whole$ = "(" + whole$ + ")"
    Invent$ = whole$
  END IF
END FUNCTION

SUB Advance
  DO
    cursor = cursor + 1
    look$ = MID$(source$, cursor, 1)
  LOOP WHILE look$ = " "
END SUB

FUNCTION Sum
  value = Product
  DO
    SELECT CASE look$
      CASE "+": Advance: value = value + Product
      CASE "-": Advance: value = value - Product
      CASE ELSE: EXIT DO
    END SELECT
  LOOP
  Sum = value
END FUNCTION

FUNCTION Product
  value = Factor
  WHILE look$ = "*"
    Advance
    value = value * Factor
  WEND
  Product = value
END FUNCTION

FUNCTION Factor
  SELECT CASE look$
    CASE "("
      Advance
      value = Sum
      Advance
    CASE "0" TO "9"
      WHILE look$ >= "0" AND look$ <= "9"
        value = value * 10 + ASC(look$) - 48
        Advance
      WEND
  END SELECT
  Factor = value
END FUNCTION

FUNCTION Rand& (bound AS LONG)
  seed = (seed * 16807) MOD 2147483647
  Rand& = seed MOD bound
END FUNCTION
