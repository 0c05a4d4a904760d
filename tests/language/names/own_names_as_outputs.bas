' Stage words that get their values only through parameters are the program's own.
Ask players, camera
PRINT players; camera; Turn(player); player
'>  2  3  0  1
PRINT Turn(PI) > 3
'> -1
SUB Ask (many, angle)
  Pick many: angle = 3
END SUB
SUB Pick (n)
  n = 2
END SUB
FUNCTION Turn (who)
  Turn = who: who = who + 1
END FUNCTION
