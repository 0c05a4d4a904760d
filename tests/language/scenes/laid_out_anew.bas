' Once for each play from the start, also through a variable, and not on resuming.
DIM SHARED layouts
FUNCTION Counted
  layouts += 1
  Counted = layouts
END FUNCTION
SCENE lull
  WAIT Counted * 10 TICKS
END SCENE
PLAY lull: PLAY lull: PAUSE lull: PLAY lull
PRINT layouts; lull.duration * 60
WAIT FOR lull
same = lull
PLAY same
PRINT layouts; lull.duration * 60; lull.playing; same = lull
'>  1  10
'>  2  20 -1 -1
