' Writes a table with PRINT USING, and reads it back.
CONST size = 200000
OPEN "table.txt" FOR OUTPUT AS #1
FOR i = 1 TO size
  PRINT #1, USING "######_, ####.##"; i; i / 77
NEXT
CLOSE
OPEN "table.txt" FOR INPUT AS #1
DO UNTIL EOF(1)
  INPUT #1, number, share
  total += number + share
LOOP
CLOSE
PRINT ROUND(total, 0)
