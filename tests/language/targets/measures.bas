TARGET hub = POINT(), x = 10, heading = 90
TARGET a = CIRCLE(3), parent = hub, x = 4
TARGET b = CIRCLE(3), x = 13, tag = "rock"
PRINT DISTANCE(a, b); ANGLE(hub, a); ANGLE(b, hub); TOUCHING(a, b); TOUCHING(a, "rock"); TOUCHING(b, "rock")
PRINT WORLDX(a); WORLDY(a); WORLDX(b)
'>  5  90  180 -1 -1  0
'>  10  4  13
