' An error in a small procedure, called from a hot loop, still shows the whole chain of calls.
FOR i = 300000 TO 0 STEP -1
  total = total + Outer(i)
NEXT

FUNCTION Outer (n)
  Outer = Inner(n) + 1
END FUNCTION

FUNCTION Inner (n)
  Inner = 1 / n
END FUNCTION
'exit: 1
'stderr: inlined_error.bas:11:
'stderr: division by zero
'stderr: inlined_error.bas:7
'stderr: inlined_error.bas:3
