' Lays out a long scene, saves and loads it, seeks in it and plays it.
CONST size = 20000
DIM SHARED dot(49) AS TARGET
FOR i = 0 TO 49
  TARGET dot(i) = BOX(4, 4), y = i * 7, name = $"dot{i}"
NEXT
SCENE film
  FOR shot = 1 TO size
    TWEEN dot(shot MOD 50), x = shot * 37 MOD 641 FOR 4 TICKS
  NEXT
END SCENE
SAVE film, "film.json"
again = TIMELINE("film.json")
FOR i = 1 TO size
  SEEK again, (i * 7919 MOD size) TICKS
NEXT
PLAY again
WAIT 5
PRINT ROUND(dot(1).x, 0)
END
