ON ERROR GOTO Trap
TARGET a = CIRCLE(1)
TWEEN a, x = 1 / zero FOR 1 THEN PRINT "never"
WAIT
TWEEN a, x = 4 FOR 1 TICKS THEN PRINT "then"; a.x
WAIT 2 TICKS
END
Trap:
PRINT "trapped"; ERR
RESUME NEXT
'> trapped 11
'> then 4
