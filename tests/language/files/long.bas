' Lines and files longer than any buffer.
wide$ = STRING$(65535, "x") + STRING$(40000, "é")
OPEN "long.txt" FOR OUTPUT AS #1
PRINT #1, wide$
FOR i = 1 TO 30000: PRINT #1, i: NEXT
CLOSE
OPEN "long.txt" FOR INPUT AS #1
LINE INPUT #1, copy$
DO UNTIL EOF(1): INPUT #1, n: total += n: LOOP
PRINT copy$ = wide$; total
'> -1  450015000
