' Walkers on curved paths, some of them with pens.
CONST size = 5000
FOR i = 1 TO size
  TARGET walker = CIRCLE(2), x = i MOD 500, y = 100 + i MOD 200
  IF i MOD 50 = 0 THEN walker.pen = "gold"
  DRAW walker, $"R{20 + i MOD 9} E20 F20 O30,0,-180 L40" FOR 5 FACING
NEXT
WAIT 5
PRINT ROUND(walker.x, 0)
END
