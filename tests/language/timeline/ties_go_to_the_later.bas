TARGET a = POINT()
SCENE tie
  TWEEN a, x = 100, y = 8 FOR 4 TICKS
  WITH TWEEN a, x = -10 FOR 2 TICKS
  PRINT TICK; a.x; a.y
END SCENE
PLAY tie
'>  4 -10  8
