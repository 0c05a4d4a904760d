FOR i = 1 TO 0: PRINT "no": NEXT: PRINT i
FOR x = 1 TO 0 STEP -.5: PRINT x;: NEXT: PRINT x
n = 3: s = 1
FOR i = 1 TO n STEP s: n = 0: s = 9: PRINT i;: NEXT: PRINT
i = 2: FOR i = i + 1 TO i * 2: PRINT i;: NEXT: PRINT
FOR k% = 1 TO 10: k% = k% + 3: PRINT k%;: NEXT: PRINT
FOR i = 1 TO 3
  FOR j = 1 TO 3
    IF j = i THEN CONTINUE
    IF j > i THEN EXIT FOR
    PRINT i * 10 + j;
NEXT j, i
PRINT
'>  1
'>  1  .5  0 -.5
'>  1  2  3
'>  3  4
'>  4  8  12
'>  21  31  32
