' Calls and loops in a program that has ON ERROR, and traps an error now and then.
CONST size = 20000
FUNCTION Share (a, b)
  RETURN a / b
END FUNCTION
ON ERROR GOTO mend
FOR i = 1 TO size
  FOR j = 0 TO 999
    total += Share(i, j)
  NEXT
NEXT
PRINT ROUND(total, 0); mended
END
mend:
mended += 1
RESUME NEXT
