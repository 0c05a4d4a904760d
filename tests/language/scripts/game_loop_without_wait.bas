TARGET ship = CIRCLE(1)
SUB Steer
  DO
    IF KEY("left") THEN ship.x -= 2
  LOOP
END SUB
'stderr: game_loop_without_wait.bas:4:8: warning: this never changes
