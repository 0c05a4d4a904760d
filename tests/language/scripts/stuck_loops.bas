TARGET a = CIRCLE(1), vx = 60
WHILE ALIVE(a): n += 1: WEND
DO
  WAIT
  DO UNTIL KEY("space"): PRINT "press": LOOP
LOOP
SUB Watch
  DO
    IF Far(a) THEN EXIT DO
  LOOP
END SUB
FUNCTION Far (t AS TARGET)
  Far = t.x > 100
END FUNCTION
'exit: 2
'stderr: stuck_loops.bas:2:
'stderr: stuck_loops.bas:5:
'stderr: stuck_loops.bas:9:
