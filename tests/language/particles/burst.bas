' A burst is there at once, thins out, and is gone when its life is up. It keeps the run going.
TARGET e = EMITTER(), life = 0.5
ASSERT PARTICLES(e) = 0
BURST e, 1000
ASSERT PARTICLES(e) = 1000
WAIT 12 TICKS
ASSERT PARTICLES(e) = 1000
WAIT 9 TICKS
ASSERT ABS(PARTICLES(e) - 500) <= 1
WAIT UNTIL PARTICLES = 0
PRINT TICK
'>  30
