a = 1.5: a% = 2.5: a& = 3.5: a# = 4.5: a$ = "five": a(1) = 6: a$(1) = "seven"
PRINT a; a!; a%; a&; a#; a$; a(1); a$(1)
DIM n AS INTEGER, s AS STRING
n% = 8: s$ = "nine"
PRINT n; s
'>  1.5  1.5  2  4  4.5 five 6 seven
'>  8 nine
