TARGET enemy = BOX(10, 10), tag = "enemy"
TARGET one = CIRCLE(2), x = -5
TARGET two = CIRCLE(2), x = 5
ON COLLIDE "enemy", ANY
  DESPAWN SELF
END ON
ON SEPARATE "enemy", ANY
  PRINT SELF.name; " left "; OTHER.name; TICK
END ON
'> enemy left one 1
