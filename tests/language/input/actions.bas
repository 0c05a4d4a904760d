' An action is down while any member is, may take a key's name, and can be defined again.
'args: --replay actions.replay
ACTION "left", "left", "a", "pad:left"
ON KEY "left"
  PRINT $"left {TICK}"
END ON
WAIT UNTIL RELEASED("left")
PRINT $"released {TICK}"
ACTION "left", "j"
WAIT FOR KEY "esc"
WAIT
WAIT FOR KEY "any"
PRINT $"any {TICK}"
'> left 2
'> released 5
'> left 7
'> any 10
