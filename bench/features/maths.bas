' Random numbers and the transcendental functions.
CONST size = 2000000
FOR i = 1 TO size
  angle = RND * 6
  total += SIN(angle) * EXP(-angle) + LOG(1 + angle) + ATN(angle) + angle ^ 1.5
NEXT
PRINT ROUND(total / size, 3)
