TARGET a = BOX(1, 1)
SCENE slide (t AS TARGET, far)
  TWEEN t, x += far FOR 2 TICKS
END SCENE
one = slide(a, 10): two = slide(a, 10)
PRINT one = two; one.playing
PLAY one THEN PLAY slide(a, 5) LOOP 2 YOYO THEN PRINT a.x; TICK; one.playing
'>  0  0
'>  10  6  0
