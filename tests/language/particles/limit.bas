' The oldest make room, and one burst has a limit.
TARGET e = EMITTER()
FOR i = 1 TO 50
  BURST e, 400000
NEXT
PRINT PARTICLES(e)
BURST e, 1000001
'>  800000
'exit: 1
'stderr: BURST takes from 0 to 1000000 particles
