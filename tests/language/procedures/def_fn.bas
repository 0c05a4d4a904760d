10 DEF FNA(X) = X * K
20 DEF FNA$(X$) = X$ + X$
30 DEF FN B = 7
40 DEF FNC (N)
50   N = N + 1: K = 100
60   IF N > 5 THEN FNC = -1: EXIT DEF
70   FNC = N
80 END DEF
90 X = 1: K = 3: N = 2
100 PRINT FNA(5); X; FNA$("ab"); FNB; FNC(N); N; K; FNC(9); FNA(FNA(1))
'>  15  1 abab 7  3  2  100 -1  10000
