' Counts the collisions among n circles in 120 ticks. The words are a layout, and then n.
DIM SHARED seed AS LONG
seed = 42
layout$ = COMMAND$(1)
n = VAL(COMMAND$(2))
side = 20 * SQR(n)

FOR i = 0 TO n - 1
  radius = 4
  x = Fraction * side
  y = Fraction * side
  vx = Fraction * 120 - 60
  vy = Fraction * 120 - 60
  SELECT CASE layout$
    CASE "mixed"
      radius = 1 + i MOD 4
      IF i MOD 50 = 0 THEN radius = 30
      IF i MOD 1000 = 0 THEN radius = 200
    CASE "clusters"
      x = x / 16 + (i MOD 5) * 5000
      y = y / 16 + (i MOD 4) * 5000
      vx /= 8: vy /= 8
    CASE "sparse"
      x *= 5000: y *= 5000
    CASE "still"
      IF i MOD 100 THEN
        x = (i MOD INT(side / 20)) * 20
        y = (i \ INT(side / 20)) * 20
        vx = 0: vy = 0
      END IF
  END SELECT
  TARGET ball = CIRCLE(radius), tag = "ball", x = x, y = y, vx = vx, vy = vy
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
