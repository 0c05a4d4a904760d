' It may read what only a later call assigns, or what a call merely passes on.
TARGET a = BOX(1, 1)
SUB Show (n)
  PRINT n
END SUB
SCENE fine
  Show goal
  TWEEN a, x = goal FOR 1 TICKS
  goal += 10
END SCENE
goal = 5
PLAY fine: WAIT FOR fine: PRINT a.x
PLAY fine: WAIT FOR fine: PRINT a.x
'>  5
'>  5
'>  15
'>  15
