TARGET ship = CIRCLE(1)
DO
  IF KEY("left") THEN ship.x -= 2
  IF KEY("escape") THEN END
LOOP
'exit: 2
'stderr: put WAIT in the loop
