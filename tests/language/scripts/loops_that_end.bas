' Each of these reads the stage, and has a way to end.
TARGET a = CIRCLE(1), tag = "dot"
TARGET b = CIRCLE(1), parent = a
DO: a.x += 1: LOOP UNTIL a.x > 3
DO: Nudge: LOOP UNTIL a.x > 6
DO: n += 1: LOOP UNTIL n > a.x
DO: m += 1: LOOP UNTIL m > 2 ANDALSO ALIVE(a)
DO: LOOP UNTIL RND * 100 > a.x
t = b
WHILE t <> NOTHING: t = t.parent: depth += 1: WEND
WHILE COUNT("dot") < 3: t = SPAWN(a): WEND
DO: Rest: LOOP UNTIL TICK > 2
DO: b.radius += 1: LOOP UNTIL b.width > 9
DO: b.y += 1: LOOP UNTIL b.y > TICK
DO: b.y += 1: LOOP UNTIL KEY("a") OR DISTANCE(a, b) > 9
PRINT a.x; n; m; depth; TICK
SUB Nudge
  a.x += 1
END SUB
SUB Rest
  WAIT
END SUB
'>  7  8  3  2  3
