' A wait is rounded to the nearest tick, and lasts at least one.
WAIT: PRINT TICK;
WAIT 0: PRINT TICK;
WAIT -3: PRINT TICK;
WAIT 2.4 TICKS: PRINT TICK;
WAIT 2.6 TICKS: PRINT TICK;
WAIT 0.5: PRINT TICK
'>  1  2  3  5  8  38
