FUNCTION Kind$ (x)
  SELECT CASE x
  CASE 1, 3: Kind$ = "a"
  CASE 2 TO 5: Kind$ = "b"
  CASE -1: Kind$ = "c"
  CASE 7: Kind$ = "d"
  CASE IS > 6, .5: Kind$ = "e"
  CASE ELSE: Kind$ = "-"
  END SELECT
END FUNCTION
FOR x = -2 TO 8 STEP .5: PRINT Kind$(x);: NEXT: PRINT Kind$(1E+30)
FOR k% = 99 TO 105
  SELECT CASE k%
  CASE 100: PRINT "p";
  CASE 101, 103: PRINT "q";
  CASE 104: PRINT "r";
  CASE 101.5 TO 102.5: PRINT "s";
  END SELECT
NEXT
PRINT
SELECT CASE "kiwi"
CASE "a" TO "f": PRINT "no"
CASE IS >= "g": PRINT "late"
END SELECT
'> --c--ea-bbabbbb--edeee
'> pqsqr
'> late
