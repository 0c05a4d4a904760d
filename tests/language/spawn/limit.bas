TEMPLATE shot = CIRCLE(2), tag = "shot", limit = 3
TEMPLATE rocket = SPAWN(shot), tag = "rocket", limit = 1
DIM s(6) AS TARGET
FOR i = 1 TO 5
  TARGET s(i) = SPAWN(shot), x = i
  TARGET r = SPAWN(rocket)
NEXT
Show
' One that has gone leaves room, and a copy of a copy counts too.
DESPAWN s(4)
TARGET s(6) = SPAWN(s(5)), x = 6
Show
TARGET s(0) = SPAWN(s(3)), x = 7
Show
shot.limit = 1
TARGET s(0) = SPAWN(shot), x = 8
Show
WAIT
PRINT COUNT("rocket"); ALIVE(s(1))

SUB Show
  FOR EACH e IN "shot": PRINT e.x;: NEXT
  PRINT
END SUB
'>  3  4  5
'>  3  5  6
'>  5  6  7
'>  8
'>  1  0
