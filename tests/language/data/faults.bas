' A string where a number is wanted stays to be read; the end of the DATA is an error.
ON ERROR GOTO report
DATA word, "5", 1E+30
last:
READ n
'> error 2
READ s$, n
'> error 2
READ s$, n%
'> error 6
READ s$
'> error 4
RESTORE last: READ n
'> error 4
RESTORE 999
'> error 8
END
report: PRINT "error"; ERR: RESUME NEXT
