' A property that a script takes stays taken, through later passes and seeks.
TARGET a = POINT()
SCENE sway
  TWEEN a, x = 4, y = 4 FOR 4 TICKS
END SCENE
PLAY sway LOOP 3
WAIT
a.x = 77
WAIT 5 TICKS: PRINT a.x; a.y
SEEK sway, 0: PRINT a.x; a.y
'>  77  2
'>  77  0
