SCENE countdown (n)
  PRINT n;
  IF n > 1 THEN WAIT 1 TICKS THEN PLAY countdown(n - 1)
END SCENE
PLAY countdown(3)
'>  3  2  1
