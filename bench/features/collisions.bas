' Boxes and circles that cross each other.
CONST size = 5000
FOR i = 1 TO size
  IF i MOD 2 THEN
    TARGET piece = CIRCLE(2), tag = "round"
  ELSE
    TARGET piece = BOX(4, 3), tag = "square", spin = 90
  END IF
  piece.x = RND * 640: piece.y = RND * 360
  piece.vx = RND * 40 - 20: piece.vy = RND * 40 - 20
NEXT
ON COLLIDE "round", "square"
  hits += 1
END ON
WAIT 5
PRINT hits
END
