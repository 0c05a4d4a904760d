TARGET a = CIRCLE(1), vx = 1
'args: --hash --ticks 40
'stderr: tick 40 hash
