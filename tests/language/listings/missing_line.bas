10 IF A=1 THEN 500
20 PRINT "RAN"
30 GOSUB 600
'> RAN
'exit: 1
'stderr: missing_line.bas:1:16: warning: there is no line 500
'stderr: error: there is no line 600
