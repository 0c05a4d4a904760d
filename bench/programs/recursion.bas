' Three classic recursions, with no type declared anywhere.
CONST DEPTH = 36, DISCS = 23
DIM SHARED moves

Hanoi DISCS, 1, 3, 2
PRINT Fib(DEPTH); Tak(28, 18, 9); moves

FUNCTION Fib (n)
  IF n < 2 THEN
    Fib = n
  ELSE
    Fib = Fib(n - 1) + Fib(n - 2)
  END IF
END FUNCTION

FUNCTION Tak (x, y, z)
  IF y < x THEN
    Tak = Tak(Tak(x - 1, y, z), Tak(y - 1, z, x), Tak(z - 1, x, y))
  ELSE
    Tak = z
  END IF
END FUNCTION

SUB Hanoi (n, source, goal, spare)
  IF n = 0 THEN EXIT SUB
  Hanoi n - 1, source, spare, goal
  moves = moves + source * goal
  Hanoi n - 1, spare, goal, source
END SUB
