a = 12: b = 10
PRINT a AND b; a OR b; a XOR b; NOT a; a EQV b; a IMP b
PRINT a > b; a < b; a = 12; a <> 12; a >= 12; a <= 11; TRUE; FALSE
PRINT "a" < "b"; "B" < "a"; "ab" > "a"; "" = ""
' AND works on bits, also in a condition.
IF 4 AND 3 THEN PRINT "no" ELSE PRINT "no bits in common"
IF b AND a > 0 THEN PRINT "mixed"
IF NOT 1 THEN PRINT "NOT 1 is -2"
IF NOT (a > b AND b > 0) THEN PRINT "no" ELSE PRINT "negated"
IF a < 0 OR b < 0 OR a = 12 AND b = 10 THEN PRINT "AND binds tighter"
IF .25 THEN PRINT "a fraction is true"
'>  8  14  6 -13 -7 -5
'> -1  0 -1  0 -1  0 -1  0
'> -1 -1 -1 -1
'> no bits in common
'> mixed
'> NOT 1 is -2
'> negated
'> AND binds tighter
'> a fraction is true
