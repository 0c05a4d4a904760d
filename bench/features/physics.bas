' Crates and balls fall on a floor.
CONST size = 1000
TARGET floor = BOX(2000, 20), x = 320, y = 350, body = "static"
FOR i = 1 TO size
  IF i MOD 3 THEN
    TARGET piece = CIRCLE(4), body = "dynamic"
  ELSE
    TARGET piece = BOX(8, 8), body = "dynamic"
  END IF
  piece.x = 20 + (i MOD 60) * 10 + RND: piece.y = 330 - (i \ 60) * 10
NEXT
WAIT 5
PRINT ROUND(piece.y, 0)
END
