10 ON ERROR GOTO 100
20 PRINT 10 / D
30 ERROR 77: PRINT "next"
40 X = SQR(-1)
50 PRINT "no"
60 PRINT "at 60"; ERR
70 ON ERROR GOTO 0
80 ERROR 6
100 PRINT "error"; ERR; ERL
110 IF ERR = 11 THEN D = 4: RESUME
120 IF ERR = 77 THEN RESUME NEXT
130 RESUME 60
'> error 11  20
'>  2.5
'> error 77  30
'> next
'> error 5  40
'> at 60 0
'exit: 1
'stderr: resumes.bas:8:
