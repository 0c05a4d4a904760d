' Each of these changes the stage, but not the part that it waits for.
TARGET ship = CIRCLE(1)
DO
  IF KEY("left") THEN ship.x -= 2
LOOP UNTIL PRESSED("escape")
DO WHILE TIME < 3: Fire: LOOP
DO: ship.vx = 60: LOOP UNTIL ship.x > 100
DO: TWEEN ship, x = 5 FOR 1: LOOP UNTIL Late
SUB Fire
  TARGET shot = SPAWN(ship)
END SUB
FUNCTION Late
  Late = TICK > 60
END FUNCTION
'exit: 2
'stderr: busy_stuck_loops.bas:5:
'stderr: busy_stuck_loops.bas:6:
'stderr: busy_stuck_loops.bas:7:
'stderr: busy_stuck_loops.bas:8:
