CONST LIMIT = 3, LOOPY = LOOPY + 1, LIVE = RND
DIM a(3), n AS INTEGER
DIM a(4), n AS STRING
LIMIT = 4
a(1, 2) = 0
DIM b(5 TO 1)
again: again2: PRINT
again: PRINT
SUB Twin
END SUB
SUB Twin
END SUB
'exit: 2
'stderr: the value of 'LOOPY' depends on itself
'stderr: 'RND' is not a constant
'stderr: declarations.bas:3:5: error: the array 'a' is already dimensioned
'stderr: declarations.bas:3:11: error: 'n' is already declared
'stderr: declarations.bas:4:1: error: 'LIMIT' is a constant
'stderr: declarations.bas:5:1: error: 'a' has 1 dimension, not 2
'stderr: the upper bound 1 is below the lower bound 5
'stderr: the label 'again' is used twice
'stderr: declarations.bas:11:5: error: 'Twin' is already defined
