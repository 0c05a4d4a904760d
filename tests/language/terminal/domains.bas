' Arguments that the screen and PRINT USING refuse.
ON ERROR GOTO report
PRINT USING ""; 1
'> error 5
PRINT USING "none"; 1
'> error 5
PRINT USING "#"; "a"
'> error 13
PRINT USING "&"; 1
'> error 13
PRINT TAB(40000)
'> error 6
PRINT SPC(40000)
'> error 6
LOCATE 0, 1
'> error 5
LOCATE 1, -1
'> error 5
LOCATE 256
'> error 5
COLOR 32
'> error 5
COLOR , -1
'> error 5
WIDTH 0
'> error 5
CLS 3
'> error 5
VIEW PRINT 5 TO 4
'> error 5
SCREEN 13
'> error 5
n = SCREEN(0, 1)
'> error 5
s$ = INPUT$(-1)
'> error 5
s$ = COMMAND$(0)
'> error 5
ENVIRON "=x"
'> error 5
END
report: PRINT "error"; ERR: RESUME NEXT
