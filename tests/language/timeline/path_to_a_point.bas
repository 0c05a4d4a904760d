' An absolute M goes to its point from wherever the target is when the step starts.
TARGET a = POINT()
SCENE visit
  TWEEN a, x = 20, y = 40 FOR 1 TICKS
  DRAW a, "M100,40" FOR 4 TICKS
END SCENE
SEEK visit, 3 TICKS: PRINT a.x; a.y
SEEK visit, 5 TICKS: PRINT a.x; a.y
'>  60  40
'>  100  40
