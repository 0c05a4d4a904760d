' A call is a script of its own, so the timeline does not wait for it.
SUB Linger
  WAIT 5 TICKS
  PRINT "call"; TICK
END SUB
SCENE brief
  Linger
  WAIT 1 TICKS
  PRINT "scene"; TICK
END SCENE
PLAY brief
'> scene 1
'> call 5
