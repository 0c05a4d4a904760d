TARGET crate = BOX(9, 9), body = "dynamic", mass = 0
'exit: 1
'stderr: mass must be from 0.000001 to 1000000000, not 0
