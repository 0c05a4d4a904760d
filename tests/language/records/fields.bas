TYPE Vec
  x AS DOUBLE
  y AS DOUBLE
END TYPE
TYPE Ship
  name AS STRING
  at AS Vec
  trail(1 TO 3) AS Vec
  cells(1, 2) AS INTEGER
END TYPE
DIM a AS Ship, fleet(2) AS Ship
a.name = "Ark": a.at.x = 1: a.trail(2) = a.at: a.cells(1, 2) = 9
fleet(1) = a
a.name = a.name + "2": a.trail(2).x = 5
PRINT fleet(1).name; fleet(1).trail(2).x; fleet(1).cells(1, 2); a.name; a.trail(2).x
SWAP fleet(1), fleet(2)
PRINT "["; fleet(1).name; "]"; fleet(2).name; LBOUND(a.trail); UBOUND(a.cells, 2)
i = 4: PRINT a.trail(i).x
'> Ark 1  9 Ark2 5
'> []Ark 1  2
'exit: 1
'stderr: fields.bas:18:
