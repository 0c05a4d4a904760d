TARGET a = POINT(), x = .1
DIM ease$(4)
FOR i = 0 TO 4: READ ease$(i): NEXT
DATA "outElastic", "inOutSine", "inExpo", "steps(3)", "cubic-bezier(.2,1.7,.3,-.4)"
FOR i = 0 TO 4
  goal = 1 / (i + 3)
  TWEEN a, x = goal FOR .123 EASE ease$(i)
  WAIT FOR a
  ASSERT a.x = goal
NEXT
