OPEN "lines.txt" FOR INPUT AS #1
DO UNTIL EOF(1)
  LINE INPUT #1, row$
  rows = rows + 1
  letters = letters + LEN(row$)
LOOP
PRINT rows; letters
