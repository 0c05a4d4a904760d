' The pointer picks the topmost visible target that has a handler, also when the target moves.
'args: --replay picking.replay
TARGET high = BOX(40, 40), x = 100, y = 100, z = 1, tag = "button"
TARGET low = BOX(100, 100), x = 100, y = 100, tag = "button"
TARGET cover = BOX(600, 600), z = 9
ON HOVER "button"
  PRINT $"{TICK} over {SELF.name}"
END ON
ON UNHOVER "button"
  PRINT $"{TICK} off {SELF.name}"
END ON
ON CLICK "button"
  PRINT $"{TICK} click {SELF.name} at {MOUSE.x}"
  IF SELF = high THEN high.visible = FALSE ELSE low.x = 400
END ON
WAIT 9 TICKS
'> 1 over low
'> 2 off low
'> 2 over high
'> 2 click high at 105
'> 3 off high
'> 3 over low
'> 5 click low at 105
'> 6 off low
