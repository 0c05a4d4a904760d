' REDIM PRESERVE of the first dimension often leaves the array where it lies.
FOR rows = 1 TO 40
  REDIM PRESERVE a$(1 TO rows, 2), cube(1 TO rows, 1, 1)
  ASSERT a$(rows, 0) + a$(rows, 2) = "" AND cube(rows, 1, 1) = 0
  a$(rows, 2) = "row" + STR$(rows)
  cube(rows, 1, 1) = rows
NEXT
REDIM PRESERVE a$(1 TO 39, 2)
REDIM PRESERVE a$(1 TO 40, 2)
PRINT a$(1, 2); a$(39, 2); "["; a$(40, 2); "]"; cube(17, 1, 1)
REDIM PRESERVE a$(1 TO 39, 2)
PRINT a$(40, 0)
'> row 1row 39[] 17
'exit: 1
'stderr: its bounds are (1 TO 39, 0 TO 2)
