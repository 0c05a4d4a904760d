a$ = 1
n = 2: n = "two"
PRINT "a" + 1
IF a$ THEN PRINT
PRINT LEFT$(3, 1)
FOR a$ = 1 TO 2: NEXT
SWAP a$, n
'exit: 2
'stderr: types.bas:1:6: error: type mismatch: expected a string, but this is a number
'stderr: types.bas:2:12: error: type mismatch
'stderr: types.bas:3:11: error: type mismatch: '+' cannot take a string and a number
'stderr: types.bas:4:4: error: type mismatch: a condition
'stderr: types.bas:5:13: error: type mismatch
'stderr: types.bas:6:5: error: type mismatch
'stderr: types.bas:7:1: error: type mismatch: SWAP
