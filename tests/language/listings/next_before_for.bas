10 GOTO 50
20 PRINT I;
30 NEXT I
40 PRINT:GOTO 30
50 FOR I=1 TO 3
60 GOTO 20
70 NEXT I
'>  1  2  3
'exit: 1
'stderr: next_before_for.bas:3:
