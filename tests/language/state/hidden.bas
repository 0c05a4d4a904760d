PROPERTY state$
TARGET t = POINT(), state = "walk"
ON STATE t, "walk"
  PRINT "not reached"
END ON
'stderr: warning: the program's own property 'state' hides the built-in one
