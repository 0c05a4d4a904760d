'args: --ticks 2000
TARGET a = POINT()
SCENE idle
  TWEEN a, x = 5 FOR 5 TICKS
  TWEEN a, heading += 360 FOR 1 LOOP ONWARD
END SCENE
PLAY idle
PRINT idle.duration > 1E+300
SEEK idle, 1000000
PRINT ROUND(a.heading, 3); idle.playing
SEEK idle, 2 TICKS
PRINT a.x; a.heading
STOP idle
'> -1
'>  359999970 -1
'>  2  0
