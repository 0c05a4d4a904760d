' Prompts, several values, quotes and "Redo from start". Piped lines are not echoed.
'stdin: 1.5,  two words , "a, b"
INPUT "Three"; x, a$, b$
PRINT x; "["; a$; "]["; b$; "]"
'> Three?
'>  1.5 [two words][a, b]

'stdin: abc, 1
'stdin: 1
'stdin: 1, 2, 3
'stdin: 1E+30, 2
'stdin: 2.5, &H10
DIM list(3)
INPUT "Two: ", i%, list(i%)
PRINT i%; list(2)
'> Two:
'> Redo from start
'> Two:
'> Redo from start
'> Two:
'> Redo from start
'> Two:
'> Redo from start
'> Two:
'>  2  16

'stdin:
INPUT x
PRINT x
'> ?
'>  0

'stdin:   "Zoë", as typed
LINE INPUT text$
PRINT "["; text$; "]"
'> [  "Zoë", as typed]

'stdin: same
LINE INPUT ; "On the "; text$
PRINT "line"
'> On the line
