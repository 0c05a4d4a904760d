' Collection keeps what a variable, a waiting script or a playing timeline still needs.
TARGET a = BOX(1, 1)
SCENE say (n)
  WAIT 2 TICKS
  total += n
END SCENE
kept = say(1000000)
START Hold(say(100000))
FOR i = 1 TO 100
  FOR j = 1 TO 50
    unused = say(7)
    PLAY say(1)
  NEXT
  WAIT
NEXT
PLAY kept
WAIT 5 TICKS
PRINT total
SUB Hold (tl AS TIMELINE)
  WAIT 99 TICKS
  PLAY tl
END SUB
'>  1105000
