' Solves a puzzle by trying each digit in each empty square.
DEFINT A-Z
CONST ROUNDS = 18
DIM SHARED grid(8, 8), tries AS LONG
puzzle$ = "800000000003600000070090200050007000000045700000100030001000068008500010090000400"

FOR attempt = 1 TO ROUNDS
  FOR i = 0 TO 80
    grid(i \ 9, i MOD 9) = VAL(MID$(puzzle$, i + 1, 1))
  NEXT
  IF Solve(0) THEN check = check + grid(0, 1) * 10 + grid(8, 8)
NEXT
PRINT tries; check

FUNCTION Fits (row, col, digit)
  FOR k = 0 TO 8
    IF grid(row, k) = digit OR grid(k, col) = digit THEN EXIT FUNCTION
  NEXT
  top = row - row MOD 3: edge = col - col MOD 3
  FOR r = top TO top + 2
    FOR c = edge TO edge + 2
      IF grid(r, c) = digit THEN EXIT FUNCTION
    NEXT
  NEXT
  Fits = -1
END FUNCTION

FUNCTION Solve (square)
  IF square = 81 THEN Solve = -1: EXIT FUNCTION
  row = square \ 9: col = square MOD 9
  IF grid(row, col) THEN Solve = Solve(square + 1): EXIT FUNCTION
  FOR digit = 1 TO 9
    IF Fits(row, col, digit) THEN
      tries = tries + 1
      grid(row, col) = digit
      IF Solve(square + 1) THEN Solve = -1: EXIT FUNCTION
      grid(row, col) = 0
    END IF
  NEXT
END FUNCTION
