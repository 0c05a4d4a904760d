' A step with its own starting value shows it at its very start, and going back restores the old one.
TARGET a = POINT(), alpha = .5
SCENE fade
  WAIT 2 TICKS
  TWEEN a, alpha = 0 TO 1 FOR 4 TICKS
END SCENE
PLAY fade
FOR i = 0 TO 3: PRINT a.alpha;: WAIT: NEXT
SEEK fade, 1 TICKS
PRINT a.alpha
STOP fade
TWEEN a, x = 8 TO 16 FOR 2 TICKS
PRINT a.x
'>  .5  .5  0  .25  .5
'>  8
