TARGET a = POINT()
SCENE slide
  PRINT "begun"
  TWEEN a, x = 80 FOR 8 TICKS
  PRINT "never"
END SCENE
PLAY slide
slide.speed = .25
WAIT 2 TICKS: PRINT a.x
slide.speed = 0
WAIT 5 TICKS: PRINT a.x; slide.playing
slide.speed = 3
WAIT: PRINT a.x
slide.speed = -2
WAIT FOR slide
PRINT a.x; TICK; slide.time
PLAY slide
PRINT slide.speed
STOP slide
'> begun
'>  5
'>  5 -1
'>  35
'>  0  10  0
'>  1
'> begun
