FUNCTION Fact (n)
  IF n <= 1 THEN Fact = 1: EXIT FUNCTION
  Fact = n * Fact(n - 1)
END FUNCTION
FUNCTION Unset$
END FUNCTION
FUNCTION Repeat$ (s$, n)
  FOR i = 1 TO n: Repeat$ = Repeat$ + s$: NEXT
END FUNCTION
FUNCTION Whole (x) AS INTEGER
  RETURN x
END FUNCTION
SUB Early
  PRINT "in": RETURN
  PRINT "no"
END SUB
PRINT Fact(10); "["; Unset$; "]"; Repeat$("ab", 3); Whole(2.5)
Early
'>  3628800 []ababab 2
'> in
