a$ = "abcdef": b$ = a$
MID$(a$, 2, 2) = "XYZ": PRINT a$; " "; b$
MID$(a$, 5) = "12345": PRINT a$
DIM f AS STRING * 4, n(3)
f = "wxyz": MID$(f, 1, 1) = "é": PRINT f
SWAP a$, b$: PRINT a$; " "; b$
SWAP a$, f: PRINT a$; " "; f
i = 1: n(1) = 3: SWAP i, n(i): PRINT i; n(1); n(3)
'> aXYdef abcdef
'> aXYd12
'> éxyz
'> abcdef aXYd12
'> éxyz abcd
'>  3  1  0
