TYPE Card
  name AS STRING * 6
  age AS INTEGER
  pay AS DOUBLE
END TYPE
DIM c AS Card, code AS STRING * 3, tags(1) AS STRING * 2
PRINT "["; code; "]"; LEN(code); LEN(c); LEN(c.pay)
code = "abcdef": c.name = "Al": tags(1) = "x"
PRINT "["; code; "]["; c.name; "]["; tags(1); "]"
code = code + "z": Widen c.name
PRINT code; "["; c.name; "]"
SUB Widen (s$)
  s$ = "<" + s$ + ">"
END SUB
'> [   ] 3  16  8
'> [abc][Al    ][x ]
'> abc[<Al   ]
