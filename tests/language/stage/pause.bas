' A pause freezes what is under way. What starts during it runs.
TARGET walker = BOX(2, 2), vx = 60
TARGET slider = BOX(2, 2), y = 50
TARGET menu = BOX(2, 2), y = 100
TWEEN slider, x = 10 FOR 10 TICKS
START Alarm
ON TICK
  n += 1
END ON
WAIT 2 TICKS
PAUSE STAGE
TWEEN menu, x = 5 FOR 5 TICKS
WAIT 20 TICKS
PRINT TICK; n; walker.x; slider.x; menu.x; STAGE.paused
PLAY STAGE
WAIT 3 TICKS
PRINT TICK; n; walker.x; slider.x; STAGE.paused
END
SUB Alarm
  WAIT 4 TICKS
  PRINT "alarm"; TICK
END SUB
'>  22  2  2  2  5 -1
'> alarm 24
'>  25  5  5  5  0
