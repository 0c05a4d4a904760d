TARGET a = CIRCLE(1), vx = 1
WAIT 3 TICKS THEN END 4
'args: --hash
'stderr: tick 3 hash
'exit: 4
