TARGET a = CIRCLE(1)
big = 1E308
a.x = big * 10
'exit: 1
'stderr: not_finite.bas:3:
