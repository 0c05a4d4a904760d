' A variable of an unknown type is reported once, however it is used.
DIM q AS Missing
q.x = 1
PRINT q.x + q; LEN(q.name)
q = "text"
'exit: 2
'stderr: no_cascade.bas:2:10: error
'stderr-lacks: no_cascade.bas:3
'stderr-lacks: no_cascade.bas:4
'stderr-lacks: no_cascade.bas:5
