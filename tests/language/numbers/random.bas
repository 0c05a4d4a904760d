' One generator serves RND and RANDOM, and a seed fixes all that it gives.
first = RND
RANDOMIZE 0: ASSERT RND = first
RANDOMIZE 7: a = RND(1): ASSERT RND(0) = a AND RND(0) = a AND RND <> a
RANDOMIZE 7#: ASSERT RND = a
RANDOMIZE 7.25: ASSERT RND <> a
b = RND(-3): c = RND: ASSERT RND(-3) = b AND RND = c
DIM seen(-1 TO 1)
FOR i = 1 TO 300
  x = RND: ASSERT x >= 0 AND x < 1
  seen(RANDOM(-1, 1)) = TRUE
NEXT
PRINT seen(-1); seen(0); seen(1); RANDOM(5, 5)
'> -1 -1 -1  5
