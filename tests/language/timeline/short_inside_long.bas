' The later step takes the property for good, whether time gets there by playing or by seeking.
TARGET a = POINT()
SCENE both
  TWEEN a, x = -100, y = 100 FOR 10 TICKS
  AT 2 TICKS TWEEN a, x = 100 FOR 2 TICKS
END SCENE
SEEK both, 10 TICKS
PRINT a.x; a.y
SEEK both, 3 TICKS
PRINT a.x; a.y
SEEK both, 0
PLAY both
WAIT FOR both
PRINT a.x; a.y; TICK
'>  100  100
'>  40  30
'>  100  100  10
