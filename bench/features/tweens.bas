' Tweens that never end, and chains of them.
CONST size = 10000
FOR i = 1 TO size
  TARGET dot = BOX(4, 4), x = i MOD 640, y = i MOD 360, tag = "dot"
  TWEEN dot, alpha = 0.5 FOR 0.4 EASE "inOutSine" YOYO LOOP
  TWEEN dot, x = 320 FOR 2 THEN TWEEN dot, y = 180 FOR 2 THEN TWEEN dot, scale = 2 FOR 2
NEXT
WAIT 5
PRINT ROUND(dot.scale, 2)
END
