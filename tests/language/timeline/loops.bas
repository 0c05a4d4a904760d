' On a boundary the next pass shows, and the last pass ends on its end.
TARGET a = POINT()
TWEEN a, x += 4 FOR 2 TICKS LOOP 2
TWEEN a, y += 4 FOR 2 TICKS YOYO
TWEEN a, z += 4 FOR 2 TICKS ONWARD LOOP 3
TWEEN a, heading = 4 FOR 2 TICKS LOOP 3 YOYO
FOR i = 1 TO 7: WAIT: PRINT a.x; a.y; a.z; a.heading: NEXT
'>  2  2  2  2
'>  0  4  4  4
'>  2  2  6  2
'>  4  0  8  0
'>  4  0  10  2
'>  4  0  12  4
'>  4  0  12  4
