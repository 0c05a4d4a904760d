' Negative counts, empty strings and codes of no character.
ON ERROR GOTO report
s$ = LEFT$("a", -1)
'> error 5
s$ = RIGHT$("a", -1)
'> error 5
s$ = MID$("a", 0)
'> error 5
s$ = MID$("a", 1, -1)
'> error 5
n = INSTR(0, "a", "a")
'> error 5
s$ = SPACE$(-1)
'> error 5
s$ = STRING$(-1, "a")
'> error 5
s$ = STRING$(1, "")
'> error 5
s$ = STRING$(1, -1)
'> error 5
s$ = STRING$(1, 55296)
'> error 5
n = ASC("")
'> error 5
s$ = CHR$(-1)
'> error 5
s$ = CHR$(1114112)
'> error 5
n = CVI("a")
'> error 5
n = CVL("")
'> error 5
n = CVS("abc")
'> error 5
n = CVD("abcdefg")
'> error 5
n = CVI("日本")
'> error 5
n = CVSMBF("")
'> error 5
s$ = MKI$(32768)
'> error 6
s$ = MKL$(-2147483649)
'> error 6
s$ = MKSMBF$(1E+39)
'> error 6
s$ = SPACE$(1E+15)
'> error 14
END
report: PRINT "error"; ERR: RESUME NEXT
