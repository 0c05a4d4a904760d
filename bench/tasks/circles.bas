' Counts the collisions among n drifting circles, 10,000 to each 2000 by 2000, in 120 ticks.
DIM SHARED seed AS LONG
seed = 42
n = VAL(COMMAND$)
side = 20 * SQR(n)

FOR i = 1 TO n
  TARGET ball = CIRCLE(4), tag = "ball"
  ball.x = Fraction * side
  ball.y = Fraction * side
  ball.vx = Fraction * 120 - 60
  ball.vy = Fraction * 120 - 60
NEXT

ON COLLIDE "ball", "ball"
  hits += 1
END ON

WAIT 120 TICKS
PRINT hits
END

FUNCTION Fraction
  seed = seed * 16807 MOD 2147483647
  Fraction = seed / 2147483647
END FUNCTION
