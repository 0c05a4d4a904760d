' A value written before a step that is then passed again does not reach the step after it.
TARGET a = POINT()
SCENE two
  TWEEN a, x = 10 FOR 2 TICKS
  TWEEN a, x += 1 FOR 2 TICKS
END SCENE
SEEK two, 1 TICKS
SEEK two, 0
a.x = 500
SEEK two, 4 TICKS
PRINT a.x
'>  11
