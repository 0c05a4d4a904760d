' An endless step adds no length, and ends with its timeline.
TARGET a = POINT()
SCENE walk
  DRAW a, "R50" FOR 5 TICKS
  WITH TWEEN a, frame = 0 TO 3 FOR 3 TICKS LOOP
  PRINT "arrived"; TICK
END SCENE
PLAY walk
WAIT FOR a
WAIT 10 TICKS
PRINT ROUND(walk.duration * 60, 6); a.frame; walk.playing
'> arrived 5
'>  5  2  0
