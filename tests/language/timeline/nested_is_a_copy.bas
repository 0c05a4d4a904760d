' The copy does not start, stop or move the scene that it is made from.
TARGET a = POINT()
SCENE inner
  TWEEN a, x += 4 FOR 4 TICKS
END SCENE
SCENE outer
  PLAY inner
  PLAY inner
END SCENE
PLAY outer
WAIT 2 TICKS
PRINT inner.playing; inner.time
STOP inner
WAIT FOR outer
PRINT a.x
'>  0  0
'>  8
