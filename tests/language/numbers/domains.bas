' An argument outside a function's domain is an error that can be trapped.
ON ERROR GOTO report
x = SQR(-1)
'> error 5
x = LOG(0)
'> error 5
x = LOG(-1)
'> error 5
x = CINT(1E+19)
'> error 6
x = CLNG(-1E+19)
'> error 6
x = CLAMP(1, 2, 0)
'> error 5
x = CLAMP(1.5, 2.5, 0)
'> error 5
x = RANDOM(2, 1)
'> error 5
END
report: PRINT "error"; ERR: RESUME NEXT
