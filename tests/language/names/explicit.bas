OPTION EXPLICIT
DIM total AS INTEGER = 10, word = "n"
FOR i AS INTEGER = 1 TO 3: total += i: NEXT
FOR i AS INTEGER = 1 TO 2: total += i: NEXT
PRINT total; word
'>  19 n
