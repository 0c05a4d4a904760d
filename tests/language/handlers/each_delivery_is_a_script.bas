ON "knock", n
  DIM twice
  twice += n * 2
  WAIT n TICKS
  PRINT n; twice; TICK
END ON
EMIT "knock", 3: EMIT "knock", 1
'>  1  2  1
'>  3  6  3
