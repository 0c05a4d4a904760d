' A pixel mode is refused before anything runs.
PRINT "never"
SCREEN 12
'exit: 2
'stderr: not supported
