ON "count", n
  IF n < 20000 THEN EMIT "count", n + 1 ELSE PRINT n; TICK
END ON
EMIT "count", 1
'>  20000  0
