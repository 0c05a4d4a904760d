SCENE cues
  PRINT "start"; TICK
  WAIT 1 TICKS
  PRINT "middle"; TICK
  WAIT 1 TICKS
  PRINT "end"; TICK
END SCENE
PLAY cues LOOP 3 YOYO
'> start 0
'> middle 1
'> end 2
'> start 4
'> middle 5
'> end 6
