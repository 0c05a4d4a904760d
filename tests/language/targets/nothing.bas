DIM t AS TARGET
PRINT t = NOTHING; ALIVE(t)
t.x = 1
'> -1  0
'exit: 1
'stderr: NOTHING
