TARGET a = CIRCLE(1)
TWEEN a, x = 5 FOR 7 TICKS
'args: --hash
'stderr: tick 7 hash
