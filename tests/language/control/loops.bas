WHILE n < 3: n += 1: PRINT n;: WEND: PRINT
DO UNTIL n = 3: PRINT "no": LOOP
DO: n -= 1: PRINT n;: LOOP WHILE n > 5: PRINT
DO
  n += 1
  IF n MOD 2 THEN CONTINUE DO
  FOR i = 1 TO 3
    IF n > 6 THEN EXIT DO
    DO: EXIT FOR: LOOP
  NEXT
  PRINT n; i;
LOOP
PRINT
'>  1  2  3
'>  2
'>  4  1  6  1
