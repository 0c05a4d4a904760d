' Random seeks in a timeline of 10,000 steps over 100 targets.
DIM dot(99) AS TARGET
FOR i = 0 TO 99
  TARGET dot(i) = BOX(4, 4)
NEXT

SCENE film
  FOR shot = 0 TO 9999
    TWEEN dot(shot MOD 100), x = shot * 37 MOD 641 FOR 4 TICKS
  NEXT
END SCENE

SEEK film, 40000 TICKS
seed& = 42
FOR i = 1 TO VAL(COMMAND$)
  seed& = seed& * 16807 MOD 2147483647
  moment = seed& MOD 40000
  SEEK film, moment TICKS
  total += dot(i MOD 100).x + dot(moment \ 4 MOD 100).x
NEXT
PRINT total * 4
