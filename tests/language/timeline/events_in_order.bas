' Crossings come in order of time, then of layout, across loops that overlap.
SCENE beat (n$, d)
  EMIT "hit", n$
  WAIT d TICKS
END SCENE
SCENE bar
  PLAY beat("a", 2) LOOP 3
  WITH PLAY beat("b", 3) LOOP 2
  EMIT "hit", "|"
END SCENE
ON "hit", n$
  heard$ += n$
END ON
PLAY bar SPEED 100 LOOP 2
WAIT FOR bar
PRINT heard$; TICK
'> ababa|ababa| 1
