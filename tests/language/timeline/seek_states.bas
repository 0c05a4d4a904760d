' A seek is clamped, leaves an idle timeline paused, and lets a playing one play on.
TARGET a = POINT()
SCENE slide
  TWEEN a, x = 10 FOR 10 TICKS
  MARK "there"
  WAIT 2 TICKS
END SCENE
SEEK slide, 99
PRINT a.x; ROUND(slide.time * 60, 6); slide.playing
SEEK slide, -1
WAIT 3 TICKS
PRINT a.x
SEEK slide, 4 TICKS
PLAY slide
WAIT: PRINT a.x
SEEK slide, "there"
WAIT FOR slide
PRINT TICK
SEEK slide, "their"
'>  10  12  0
'>  0
'>  5
'>  6
'exit: 1
'stderr: no mark "their"; it has "there"
