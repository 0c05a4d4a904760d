' A sum into a property takes it from a step, refuses to overflow, and fails for a target that is gone.
TARGET t = BOX(4, 4)
n = 3
t.x += n: t.x -= 1: t.y = t.x + n: t.width += n
PRINT t.x; t.y; t.width
TWEEN t, x = 62 FOR 1
WAIT
t.x += n
WAIT 2 TICKS
PRINT t.x
ON ERROR GOTO failed
t.y = 1E308
t.y += 1E308
PRINT t.y = 1E308
DESPAWN t
WAIT
t.x += 1
END
failed:
PRINT "refused"
RESUME NEXT
'>  2  5  7
'>  6
'> refused
'> -1
'> refused
