n = 2
FOR i = 1 TO 2
  DIM a(n)
  PRINT i
NEXT
'>  1
'exit: 1
'stderr: dim_twice.bas:3:
