10 ON 0 GOTO 40
20 ON 255 GOTO 40
30 PRINT "fell through": ON -1 GOTO 40
40 PRINT "no"
'> fell through
'exit: 1
'stderr: 0 to 255
