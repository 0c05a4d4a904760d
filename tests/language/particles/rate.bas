' Rates add up exactly, below one a tick too, and a stream alone does not keep a run going for ever.
TARGET fast = EMITTER(), rate = 1000, life = 2, variety = 0
TARGET slow = EMITTER(), rate = 7, life = 2, variety = 0
WAIT 1
PRINT PARTICLES(fast); PARTICLES(slow); PARTICLES
WAIT 5
PRINT PARTICLES(fast); PARTICLES(slow)
fast.rate = 0
WAIT UNTIL PARTICLES(fast) = 0
PRINT TIME
'>  1000  7  1007
'>  2000  14
'>  8
