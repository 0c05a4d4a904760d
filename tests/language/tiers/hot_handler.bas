' RESUME NEXT in a hot loop finds every variable as the failing statement left it.
ON ERROR GOTO skip
DIM a(6)
FOR i = 1 TO 7000
  total = total + 1
  a(i MOD 10) = Half(i MOD 7)
  total = total + 2
NEXT
PRINT total; faults
END
skip:
faults = faults + 1
RESUME NEXT
'>  21000  3100

FUNCTION Half (n)
  Half = 1 / n
END FUNCTION
