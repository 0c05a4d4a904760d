' INKEY$ and INPUT$ take piped characters as keys.
'stdin: añb
PRINT INPUT$(0); INPUT$(2); INKEY$; ASC(INKEY$); LEN(INKEY$)
'> añb 13  0
ON ERROR GOTO report
k$ = INPUT$(1)
'> error 62
END
report: PRINT "error"; ERR: RESUME NEXT
