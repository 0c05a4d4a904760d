TARGET a = CIRCLE(1)
TARGET b = a
'exit: 2
'stderr: SPAWN(a)
