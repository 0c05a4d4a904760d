STAGE rate = 0
'exit: 1
'stderr: bad_rate.bas:1:
