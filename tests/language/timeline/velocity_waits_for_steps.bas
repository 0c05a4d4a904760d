' Velocity leaves a held property alone through the step's last tick, and while it is paused.
TARGET a = POINT(), vx = 60, vy = 60
SCENE slide
  TWEEN a, x = 20 FOR 2 TICKS
END SCENE
PLAY slide
WAIT: PAUSE slide
WAIT 2 TICKS: PRINT a.x; a.y
PLAY slide
WAIT: PRINT a.x
WAIT: PRINT a.x
STOP a
WAIT: PRINT a.x; a.vx
'>  10  3
'>  20
'>  21
'>  21  0
