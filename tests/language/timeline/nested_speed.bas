TARGET a = POINT()
SCENE move (t AS TARGET, d)
  TWEEN t, x += d FOR 6 TICKS
  EMIT "moved", d
END SCENE
SCENE trip
  PLAY move(a, 6) SPEED 3
  PLAY move(a, 60) SPEED 2 YOYO
  PLAY move(a, 1) SPEED .5
END SCENE
ON "moved", d
  PRINT TICK; d; a.x
END ON
PLAY trip
'>  2  6  6
'>  5  60  66
'>  20  1  7
