' Appending in place never shows through another owner.
DIM kept$(4)
FOR i = 1 TO 4
  s$ = s$ + CHR$(96 + i)
  kept$(i) = s$
  kept$(0) = kept$(0) + kept$(0) + "x"
NEXT
t$ = s$
MID$(t$, 2) = t$
u$ = "pq"
u$ = u$ + "r"
u$ = "<" + u$
PRINT kept$(1); " "; kept$(2); " "; kept$(4); " "; t$; " "; u$; LEN(kept$(0))
'> a ab abcd aabc <pqr 15
