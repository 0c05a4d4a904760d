' A handler hears one player or all, and within a tick the lower player comes first.
'args: --replay two.replay
TARGET button = BOX(40, 40), x = 10, y = 20
ON KEY "space"
  PRINT TICK; "anyone:"; PLAYER
END ON
ON KEY "space", 2
  PRINT TICK; "second"
END ON
ON CLICK button, 1
  PRINT "never"
END ON
ON CLICK button, 2
  PRINT TICK; "click"; PLAYER
END ON
PRINT PLAYER
WAIT FOR KEY "space", 2
PRINT TICK; "woken by"; PLAYER
'>  0
'>  1 anyone: 1
'>  1 anyone: 2
'>  1 second
'>  1 woken by 2
'>  3 anyone: 2
'>  3 second
'>  3 click 2
