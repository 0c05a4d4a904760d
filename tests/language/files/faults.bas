' Each misuse of a file has QBasic's error number.
ON ERROR GOTO report
OPEN "in.txt" FOR OUTPUT AS #1: PRINT #1, "word": CLOSE #1, #7
OPEN "out.txt" FOR OUTPUT AS #1
OPEN "in.txt" FOR INPUT AS #2
OPEN "four.dat" FOR RANDOM AS #3 LEN = 4
OPEN "missing" FOR INPUT AS #4
'> error 53
OPEN "no/such" FOR OUTPUT AS #4
'> error 76
OPEN "" FOR INPUT AS #4
'> error 64
OPEN "." FOR INPUT AS #4
'> error 75
OPEN "x" FOR OUTPUT AS #0
'> error 52
OPEN "x" FOR OUTPUT AS #256
'> error 52
OPEN "x" FOR OUTPUT AS #1
'> error 55
OPEN "out.txt" FOR INPUT AS #4
'> error 55
OPEN "X", #4, "x"
'> error 54
OPEN "x" FOR RANDOM AS #4 LEN = 0
'> error 5
OPEN "LPT1:" FOR OUTPUT AS #4
'> error 73
OPEN "../outside.txt" FOR OUTPUT AS #4
'> error 70
PRINT #0, 1
'> error 52
PRINT #4, 1
'> error 52
PRINT #2, 1
'> error 54
INPUT #1, n
'> error 54
n = EOF(1)
'> error 54
n = LOF(-1)
'> error 52
n = LOC(4)
'> error 52
n = FILEATTR(1, 0)
'> error 5
LOCK #4
'> error 52
INPUT #2, n: PRINT n
'>  0
LINE INPUT #2, s$
'> error 62
INPUT #2, s$
'> error 62
s$ = INPUT$(1, 2)
'> error 62
GET #1, 1, n
'> error 54
GET #3, 0, n
'> error 63
SEEK #3, -1
'> error 63
PUT #3, 1, wide#
'> error 59
big% = 32768: PUT #3, 1, big%
'> error 6
s$ = "日": PUT #3, 1, s$
'> error 5
FIELD #3, 5 AS s$
'> error 50
FIELD #3, -1 AS s$
'> error 5
FIELD #1, 1 AS s$
'> error 54
KILL "out.txt"
'> error 55
END
report: PRINT "error"; ERR: RESUME NEXT
