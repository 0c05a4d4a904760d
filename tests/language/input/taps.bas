' A tap within one tick is held, pressed and released in it. A key that repeats is pressed once.
'args: --replay taps.replay
ON KEY "X"
  PRINT $"x {TICK}"
END ON
FOR i = 1 TO 6
  WAIT
  PRINT KEY("x"); PRESSED("x"); RELEASED("x")
NEXT
'> x 1
'> x 1
'> -1 -1 -1
'>  0  0  0
'> x 3
'> -1 -1  0
'> -1  0  0
'>  0  0 -1
'>  0  0  0
