DECLARE SUB Ghost ()
DIM whole(3) AS INTEGER
Reset2 1, 2
k% = 1: Reset2 k%
Reset2 "a"
Total whole()
Total 3
x = Reset2(1)
Ghost
PRINT MID$("a")
SUB Reset2 (n)
  n = 0
END SUB
SUB Total (a())
END SUB
'exit: 2
'stderr: calls.bas:3:1: error: 'Reset2' takes 1 argument, but 2 are given
'stderr: calls.bas:4:16: error: type mismatch: 'Reset2' assigns its DOUBLE parameter
'stderr: calls.bas:5:8: error: type mismatch
'stderr: is an array of DOUBLEs, but this is an array of INTEGERs
'stderr: calls.bas:7:7: error: 'a' of 'Total' is a whole array
'stderr: calls.bas:8:5: error: 'Reset2' is a SUB
'stderr: calls.bas:9:1: error: 'Ghost' is declared, but never defined
'stderr: calls.bas:10:7: error: wrong number of arguments for MID$
