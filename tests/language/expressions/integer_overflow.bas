n% = 9223372036854775807
PRINT n%
n% = n% + 1
'>  9223372036854775807
'exit: 1
'stderr: integer_overflow.bas:3:
'stderr: overflow
