TARGET a = POINT()
SCENE cut
  PRINT "first"
  TWEEN a, x = 9 FOR 5
  PRINT "last"; TICK; a.x
END SCENE
FINISH cut
FINISH cut
'> first
'> last 0  9
