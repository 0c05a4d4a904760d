TYPE Spot
  x AS INTEGER
END TYPE
DIM home.base AS Spot, top.scores(3)
high.score = 10: player.name$ = "Ada": home.base.x = 3: top.scores(2) = 7
FOR row.no = 1 TO 2: high.score = high.score + row.no: NEXT row.no
Show.All high.score
SUB Show.All (n)
  SHARED player.name$, home.base AS Spot, top.scores()
  PRINT n; player.name$; home.base.x; top.scores(2)
END SUB
'>  13 Ada 3  7
