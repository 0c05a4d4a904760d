SUB Later (n)
  word$ = "kept"
  WAIT 2 TICKS THEN PRINT n; word$
  n = 0: word$ = "lost"
END SUB
Later 4
'>  4 kept
