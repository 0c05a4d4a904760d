' The file has a BOM, CRLF line ends, comments, capitals, and steps with no "at".
TARGET hero = POINT()
ON "done"
  PRINT TICK; hero.x; hero.y
END ON
PLAY TIMELINE("by_hand.json")
'>  90  30  5
