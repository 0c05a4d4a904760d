' A press is a key, its actions and "any" at once, yet it ends only one wait. A key ends SLEEP too.
'args: --replay presses.replay
TARGET a = POINT()
ACTION "jump", "space"
WAIT FOR KEY "Space": PRINT TICK
WAIT FOR KEY "jump": PRINT TICK
WAIT FOR KEY "any": PRINT TICK
SLEEP 10: PRINT TICK
'>  2
'>  5
'>  5
'>  9
