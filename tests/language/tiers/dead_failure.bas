' An operation that fails does so even if its result is never used, and not before its time.
SUB Work (n%)
  FOR i% = 1 TO 3
    PRINT i%;
    IF i% = 3 THEN unused% = n% * n%
  NEXT
END SUB
Work 4000000000
'>  1  2  3
'exit: 1
'stderr: overflow
