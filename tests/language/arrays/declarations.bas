' A DIM with constant bounds is a declaration: it may be jumped over, or passed twice.
10 GOTO 30
20 DIM A(20)
30 A(20) = A(20) + 1: B(15) = 2
40 IF A(20) < 3 THEN 20
50 PRINT A(20); B(15)
60 END
70 DIM B(15)
'>  3  2
