SCENE early (n)
  PRINT "one"
  IF n = 1 THEN EXIT SCENE
  PRINT "two"
END SCENE
PLAY early(1)
PLAY early(2)
'> one
'> one
'> two
