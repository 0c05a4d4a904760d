TARGET a = POINT()
SCENE lap
  TWEEN a, x += 10 FOR 10 TICKS
  laps += 1
END SCENE
PLAY lap LOOP
WAIT 13 TICKS
FINISH lap
WAIT
PRINT laps; a.x; lap.playing
PLAY lap YOYO
WAIT 13 TICKS
FINISH lap
WAIT
PRINT laps; a.x
'>  2  10  0
'>  3  10
