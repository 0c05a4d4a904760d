10 CLEAR 500
20 N=2:DIM A(N),B(3)
30 READ D:A(1)=A(1)+D:B(1)=B(1)+1:S$=S$+"X"
40 PRINT A(1);B(1);S$
50 INPUT "AGAIN";R$:IF R$="Y" THEN RUN
60 RUN 80
70 DATA 7
80 PRINT "[";S$;"]";B(1)
'stdin: Y
'stdin: N
'>  7  1 X
'> AGAIN?
'>  7  1 X
'> AGAIN?
'> [] 0
