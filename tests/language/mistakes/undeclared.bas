OPTION EXPLICIT
DIM total
totl = 1
PRINT totl
'exit: 2
'stderr: undeclared.bas:3:1: error: 'totl' is not declared
'stderr: did you mean 'total'?
'stderr-lacks: undeclared.bas:4
