' One who leaves lets go of everything, is still counted, and is heard no more.
'args: --replay two.replay
ON "player:left", who
  PRINT TICK; who; RELEASED("left", who); AXIS("pad:x", who); PLAYING(who); PLAYING(3); PLAYERS
END ON
WAIT 6 TICKS
PRINT KEY("left", 2)
'>  5  2 -1  0  0 -1  3
'>  0
