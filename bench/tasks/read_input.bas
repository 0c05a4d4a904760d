FOR i = 1 TO 1000000
  LINE INPUT row$
  letters = letters + LEN(row$)
NEXT
PRINT letters
