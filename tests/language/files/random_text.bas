' PRINT # and INPUT # work on a random file's record, which PUT and GET move.
OPEN "people.dat" FOR RANDOM AS #1 LEN = 24
WRITE #1, "Zoë, the first", 12: PUT #1
PRINT #1, "Al,"; 7: PUT #1
PRINT #1, "no line end";: PUT #1
PRINT LOF(1)
'>  72
FOR record = 2 TO 1 STEP -1
  GET #1, record: INPUT #1, who$, age: PRINT who$; age; EOF(1); LOC(1)
NEXT
'> Al 7  0  2
'> Zoë, the first 12  0  1
GET #1, 3: LINE INPUT #1, text$: PRINT "["; text$; "]"
'> [no line end             ]
ON ERROR GOTO report
LINE INPUT #1, text$
'> error 62
GET #1, 1: PRINT #1, SPACE$(24)
'> error 50
END
report: PRINT "error"; ERR: RESUME NEXT
