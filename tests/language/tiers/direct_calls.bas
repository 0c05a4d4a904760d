' Native code calls these builtins directly, and must still tell a failure from a NaN.
ON ERROR GOTO mend
big = 1E+308 * (10 + RND)
FOR i = -2 TO 2
  PRINT LOG(i); CLAMP(5, i, 0); i ^ -1; i ^ .5; ROUND(i / 3, i)
  odd = EXP(big - big)
  IF odd <> odd THEN nans += 1
  PRINT CLAMP(5, i, 0);
  PRINT i ^ -1;
  PRINT ROUND(i ^ .5, i)
NEXT
PRINT nans
END
mend:
PRINT "error"; ERR;
RESUME NEXT
'> error 5  0 -.5 error 5 error 5  0 -1 error 5 error 5  0 error 11  0
'>  0 error 5 error 5  1  1
'>  .693147180559945 error 5 error 5  .5  1.41
'>  5
