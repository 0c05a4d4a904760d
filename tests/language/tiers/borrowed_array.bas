' An array cannot be given new bounds while one of its elements is an argument.
REDIM SHARED list(3)
FOR i = 1 TO 3
  Double list(i)
  REDIM PRESERVE list(3 + i)
NEXT
PRINT UBOUND(list)
Grow list(1)
'>  6
'exit: 1
'stderr: cannot REDIM list

SUB Double (n)
  n = n * 2
END SUB

SUB Grow (n)
  REDIM list(100)
  n = 1
END SUB
