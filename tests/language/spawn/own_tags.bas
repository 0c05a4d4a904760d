' Tags that no target has any more are forgotten, and never confused with those that follow.
TARGET net = BOX(9, 9)
TARGET keeper = POINT(), tag = "first"
ON COLLIDE net, "fish1500"
  PRINT "caught "; OTHER.tag
END ON
FOR i = 1 TO 2000
  TARGET f = CIRCLE(1), tag = $"fish fish{i}", lifetime = 0.05
  WAIT
  ASSERT COUNT($"fish{i}") = 1 AND COUNT($"fish{i - 3}") = 0
NEXT
PRINT COUNT("first"); COUNT("fish")
'> caught fish fish1500
'>  1  2
