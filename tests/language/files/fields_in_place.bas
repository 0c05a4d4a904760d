' PUT saves a field that was changed in place, and does not undo a field that overlaps it.
OPEN "stock.dat" FOR RANDOM AS #1 LEN = 8
FIELD #1, 4 AS a$, 4 AS b$
FIELD #1, 8 AS whole$
Fill a$, "hi"
LSET b$ = "abcd": MID$(b$, 2) = "XY"
PUT #1, 1
LSET whole$ = "12345678"
a$ = "an ordinary string"
PUT #1, 2
GET #1, 1: PRINT whole$
'> hi  aXYd
GET #1, 2: PRINT whole$
'> 12345678

SUB Fill (slot$, text$)
  LSET slot$ = text$
END SUB
