TARGET a = POINT()
stride = 10
SCENE pace
  TWEEN a, x += stride FOR 2 TICKS
END SCENE
PLAY pace: WAIT FOR pace
stride = 1
PLAY pace: WAIT
PLAY pace
WAIT FOR pace
PRINT a.x; TICK
'>  11  4
