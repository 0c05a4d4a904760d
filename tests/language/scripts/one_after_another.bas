' Scripts that wake in one tick each keep their own frames, owner and errors, whichever ran before.
FOR i = 1 TO 5
  TARGET dot = POINT()
  START Walk(dot, i)
  IF i = 3 THEN doomed = dot
NEXT
WAIT 2 TICKS
DESPAWN doomed

SUB Walk (t AS TARGET, n)
  DO
    Rest n MOD 2 * 40
    PRINT n;
    IF n = 2 AND TICK = 2 THEN EXIT SUB
    IF n = 5 AND TICK = 3 THEN PRINT 1 / (n - 5)
  LOOP
END SUB

SUB Rest (depth)
  IF depth > 0 THEN Rest depth - 1 ELSE WAIT
END SUB
'>  1  2  3  4  5  1  2  4  5  1  4  5
'exit: 1
'stderr: one_after_another.bas:15
