' A child that is never written still collides when its parent carries it.
TARGET cart = POINT(), vx = 600
TARGET lance = BOX(20, 2), x = 30, parent = cart
TARGET dummy = CIRCLE(5), x = 100
ON COLLIDE lance, dummy
  PRINT TICK
  END
END ON
'>  6
