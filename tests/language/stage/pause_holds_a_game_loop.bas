' The loop was due in the tick of the pause, so it runs once more and is then held.
WAIT 2 TICKS THEN Menu
FOR i = 1 TO 5
  PRINT TICK;
  WAIT
NEXT
SUB Menu
  PAUSE STAGE
  WAIT 10 TICKS
  PLAY STAGE
END SUB
'>  0  1  2  13  14
