' `t.x = t.x + n` is relative, as `+=` is. Other operands are read at layout.
TARGET a = BOX(1, 1), x = 1, tag = "a"
SCENE nudge
  TWEEN a, x = 10 FOR 1 TICKS
  a.x = a.x + 5 - 1
  a.x = 2 + A.X
  a.y = a.x
  WAIT 1 TICKS
  a.x *= 2
  a.tag += " b"
END SCENE
PLAY nudge
WAIT: PRINT a.x; a.y
WAIT: PRINT a.x; a.tag
'>  16  1
'>  32 a b
