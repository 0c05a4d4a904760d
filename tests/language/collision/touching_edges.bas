' Edges that only touch do not collide, even where rounding has crept into a position.
TARGET wall = BOX(10, 10), x = 20
TARGET mover = BOX(10, 10), vx = 6
ON COLLIDE mover, wall
  PRINT $"collide {TICK}"
END ON
ON SEPARATE mover, wall
  PRINT $"separate {TICK}"
  END
END ON
'> collide 101
'> separate 300
