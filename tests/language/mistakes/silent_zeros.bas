DIM scores(3)
time = 5
PRINT scores; Twice(2)
'>  0  0
FUNCTION Twice (n)
  result = n * 2 + time
END FUNCTION
'stderr: 'scores' is never assigned, and is not the array
'stderr: 'Twice' never sets its result
'stderr: 'time' here is the builtin function
