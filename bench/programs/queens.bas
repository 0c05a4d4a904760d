' Counts the ways to place queens, by backtracking.
CONST N = 12, ROUNDS = 4
DIM SHARED column(1 TO N) AS INTEGER
DIM SHARED rising(2 TO 2 * N) AS INTEGER, falling(1 - N TO N - 1) AS INTEGER
DIM SHARED solutions AS LONG

FOR attempt% = 1 TO ROUNDS
  Place 1
NEXT
PRINT solutions

SUB Place (row AS INTEGER)
  DIM c AS INTEGER
  IF row > N THEN
    solutions = solutions + 1
    EXIT SUB
  END IF
  FOR c = 1 TO N
    IF column(c) = 0 AND rising(row + c) = 0 AND falling(row - c) = 0 THEN
      column(c) = 1: rising(row + c) = 1: falling(row - c) = 1
      Place row + 1
      column(c) = 0: rising(row + c) = 0: falling(row - c) = 0
    END IF
  NEXT
END SUB
