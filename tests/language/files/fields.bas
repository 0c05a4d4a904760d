' FIELD ties strings, and elements of arrays, to the record.
DIM cell$(2)
OPEN "R", #1, "stock.dat", 12
GOSUB layout
FOR i = 1 TO 2
  LSET item$ = "bolt" + STR$(i): LSET count$ = MKI$(i * 300): RSET bin$ = "A"
  PUT #1
NEXT
GET #1, 1
PRINT "["; item$; "]"; CVI(count$); "["; bin$; "]["; cell$(1); "]["; cell$(2); "]"
'> [bolt 1  ] 300 [ A][bol][t 1]
Fetch 2
PRINT item$; CVI(count$); LOF(1)
'> bolt 2   600  24
Glance
'> bo
END

layout:
FIELD #1, 8 AS item$, 2 AS count$, 2 AS bin$
FOR i = 1 TO 2: FIELD #1, (i - 1) * 3 AS skip$, 3 AS cell$(i): NEXT
RETURN

SUB Fetch (record)
  GET #1, record
END SUB

SUB Glance
  GOSUB own.layout
  GET #1, 1
  PRINT start$
  EXIT SUB
own.layout:
  FIELD #1, 2 AS start$
  RETURN
END SUB
