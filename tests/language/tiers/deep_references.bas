' References into a stack stay right when recursion makes it grow and move.
DIM total AS INTEGER
Descend 200000, total, "x"
PRINT total
'>  20000300000

SUB Descend (BYVAL n AS INTEGER, sum AS INTEGER, text$)
  DIM below AS INTEGER
  IF n = 0 THEN EXIT SUB
  copy$ = text$
  Descend n - 1, below, copy$
  sum = below + n + LEN(text$)
END SUB
