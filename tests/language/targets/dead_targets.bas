' A dead target is readable until the tick ends, and some statements accept it after that.
TARGET a = CIRCLE(1), x = 5
copy = a
DESPAWN a
PRINT a.x; ALIVE(a)
WAIT
TARGET b = CIRCLE(1)
DESPAWN a: STOP a: WAIT FOR a
TWEEN a, x = 9 FOR 1 TICKS
DRAW a, "R9"
WAIT 2 TICKS
PRINT a = copy; a = b; ALIVE(b); b.x
PRINT a.x
'>  5  0
'> -1  0 -1  0
'exit: 1
'stderr: dead_targets.bas:13:
