' A program may use the stage's words for itself.
SUB Emit (s$)
  PRINT "mine "; s$
END SUB
SUB Mark (n)
  PRINT "mark"; n
END SUB
self = 3: mouse.x = 4
SCENE go
  Emit "step"
  Mark 2
END SCENE
PLAY go
PRINT self + mouse.x
'>  7
'> mine step
'> mark 2
