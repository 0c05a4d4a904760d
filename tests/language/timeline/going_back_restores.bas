' Each step remembers what it found, even a value that a script put there.
TARGET a = POINT(), x = 1
SCENE two
  TWEEN a, x = 10 FOR 1 TICKS
  WAIT 3 TICKS
  TWEEN a, x += 4 FOR 4 TICKS
END SCENE
PLAY two
WAIT 2 TICKS
a.x = 50
WAIT FOR two
PRINT a.x;
SEEK two, 5 TICKS: PRINT a.x;
SEEK two, 3 TICKS: PRINT a.x;
SEEK two, 0: PRINT a.x
'>  54  51  50  1
