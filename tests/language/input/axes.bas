' Sticks stay where they are put, the wheel counts one tick, and a pulled trigger is a button.
'args: --replay axes.replay
FOR i = 1 TO 3
  WAIT
  PRINT AXIS("pad:x"); AXIS("mouse:wheel"); KEY("pad:righttrigger")
NEXT
'> -.5  3  0
'> -.5  0 -1
'>  0  0  0
