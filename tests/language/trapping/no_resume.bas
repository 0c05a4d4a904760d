ON ERROR GOTO handler
ERROR 5
END
handler: PRINT "handling"
'> handling
'exit: 1
'stderr: RESUME
