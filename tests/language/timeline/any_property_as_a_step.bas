PROPERTY label$, friend AS TARGET
TARGET a = CIRCLE(1)
TARGET b = POINT()
SCENE change
  WAIT 1 TICKS
  a.label$ = "one": a.friend = b: a.tag = "marked": a.parent = b
  TWEEN a, radius = 3 FOR 2 TICKS
  a.label$ = "two"
END SCENE
SEEK change, 3 TICKS
PRINT a.label$; a.friend = b; COUNT("marked"); a.parent = b; a.width
SEEK change, 2 TICKS
PRINT a.label$; a.width
SEEK change, 0
PRINT LEN(a.label$); a.friend = NOTHING; COUNT("marked"); a.parent = NOTHING; a.width
'> two-1  1 -1  6
'> one 4
'>  0 -1  0 -1  2
