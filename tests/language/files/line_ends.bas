' A file reads the same however its lines end, and with a mark before it or a Ctrl-Z after.
lf$ = CHR$(10): cr$ = CHR$(13): mark$ = CHR$(239) + CHR$(187) + CHR$(191)
Check "", lf$, lf$
Check "", lf$, ""
Check "", cr$, cr$
Check mark$, cr$ + lf$, cr$ + lf$
Check "", cr$ + lf$, cr$ + lf$ + CHR$(26)
Check "", " " + lf$, lf$ + lf$ + " " + lf$
'> ant 6 bee 4
'> ant 6 bee 4
'> ant 6 bee 4
'> ant 6 bee 4
'> ant 6 bee 4
'> ant 6 bee 4
Check "fly," + lf$, lf$, lf$
'> fly 0 ant 6 bee 4

SUB Check (start$, between$, last$)
  OPEN "pets.txt" FOR OUTPUT AS #1: CLOSE
  OPEN "pets.txt" FOR BINARY AS #1
  PRINT #1, start$; "ant,6"; between$; "bee , 4"; last$;
  CLOSE
  OPEN "pets.txt" FOR INPUT AS #1
  DO UNTIL EOF(1)
    INPUT #1, pet$, legs
    PRINT pet$; legs;
  LOOP
  PRINT
  CLOSE
END SUB
