' Bounds follow the shape, its heading, scale, anchor and parent, but not its visibility.
DIM SHARED probe AS TARGET
probe = POINT()
probe.collides = TRUE

TARGET plank = BOX(100, 10), heading = 45, visible = FALSE
PRINT Covers(plank, 30, 30); Covers(plank, 30, -30); Covers(plank, 40, 0)
TARGET oval = CIRCLE(10), scalex = 3
PRINT Covers(oval, 29, 0); Covers(oval, 0, 11); Covers(oval, 25, 8)
TARGET cup = POLYGON("D30 R30 U30 L10 D20 L10 U20"), anchorx = 0, anchory = 0
PRINT Covers(cup, 5, 5); Covers(cup, 15, 10); Covers(cup, 15, 25); Covers(cup, 5, 20)
cup.scaley = -1
PRINT Covers(cup, 15, -25); Covers(cup, 15, 25)
TARGET arm = POINT(), x = 100, heading = 90, scale = 2
TARGET hand = BOX(10, 2), x = 20, parent = arm
PRINT Covers(hand, 100, 49); Covers(hand, 103, 40)
TARGET ship = BOX(100, 100), hitradius = 5
PRINT Covers(ship, 4, 0); Covers(ship, 4, 4)
TARGET slim = CIRCLE(20), hitwidth = 4
PRINT Covers(slim, 1, 19.9); Covers(slim, 3, 0)
slim.collides = FALSE
TEMPLATE ghost = BOX(9, 9)
PRINT Covers(slim, 0, 0); Covers(ghost, 0, 0); TOUCHING(probe, probe)

FUNCTION Covers (t AS TARGET, x, y)
  probe.x = x
  probe.y = y
  Covers = TOUCHING(probe, t)
END FUNCTION
'> -1  0  0
'> -1  0  0
'> -1  0 -1 -1
'> -1  0
'> -1  0
'> -1  0
'> -1  0
'>  0  0  0
