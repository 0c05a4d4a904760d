' A route goes round walls without cutting their corners, and is "" if there is no way.
TARGET map = TILEMAP(6, 4, 10), x = 100
FOR row = 0 TO 2: TILE(map, 2, row) = 1: NEXT
TARGET a = BOX(9.9, 9.9), x = 105, y = 5
TARGET b = POINT(), x = 145, y = 15
PRINT ROUTE$(map, 105, 25, 145, 25)
PRINT ROUTE$(map, 115, 25, 135, 25, FALSE)
PRINT ROUTE$(map, a, a)

ON COLLIDE a, map
  PRINT "scraped"
END ON
DRAW a, ROUTE$(map, a, b) FOR 2
WAIT FOR a
PRINT a.x; a.y

' It does not go back to the middle of its own cell first.
PRINT ROUTE$(map, 108, 35, 152, 35)

' Tiles that meet only at their corners still close the way.
TILE(map, 3, 3) = 1
ASSERT ROUTE$(map, 105, 5, 145, 15) = ""
SOLID(map, 1) = FALSE
ASSERT ROUTE$(map, 105, 5, 145, 5) = "M+40,0"
SOLID(map, 1) = TRUE
ASSERT ROUTE$(map, 105, 5, 125, 5) = "" AND ROUTE$(map, 105, 5, 95, 5) = ""
DRAW a, ROUTE$(map, 105, 5, 145, 15)

' The path is in the axes that the target moves in.
TARGET cart = POINT(), x = 105, y = 5, heading = 90, scale = 2
TARGET rider = POINT(), parent = cart
b.x = 105: b.y = 35
PRINT ROUTE$(map, rider, b)
'> M+10,10 M+20,0 M+10,-10
'> M+0,10 M+20,0 M+0,-10
'> M+0,0
'>  145  15
'> M+44,0
'> M+15,0
