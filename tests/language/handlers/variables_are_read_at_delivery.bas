DIM balls(2) AS TARGET
TARGET wall = BOX(10, 100), tag = "wall"
TARGET balls(1) = CIRCLE(2), y = -20
TARGET balls(2) = CIRCLE(2), y = 20
which = 1: kind$ = "wall"
ON COLLIDE balls(which), kind$
  PRINT SELF.name
  which = 2
END ON
'> balls(1)
'> balls(2)
