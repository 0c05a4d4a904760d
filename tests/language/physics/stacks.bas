' An uneven stack of 10 crates and a pyramid of 20 rows stand for half a minute without sleep.
STAGE sleep = FALSE
TARGET floor = BOX(2000, 40), y = 20, body = "static"
FOR i = 0 TO 9
  TARGET top = BOX(32, 32), x = -200 + (i * 7 MOD 5 - 2), y = -16.5 - 33 * i, body = "dynamic"
NEXT
FOR row = 0 TO 19
  FOR column = 0 TO 19 - row
    TARGET peak = BOX(16, 16), x = 17 * column + 8.5 * row, y = -8 - 16 * row, body = "dynamic"
  NEXT
NEXT
WAIT 30
PRINT ABS(top.x + 199) < 2; ABS(top.y + 304) < 1; ABS(top.vx) < 0.1
PRINT ABS(peak.x - 161.5) < 1; ABS(peak.y + 312) < 2; ABS(peak.vx) < 0.1
STAGE sleep = TRUE
WAIT 1
PRINT top.asleep; peak.asleep
'> -1 -1 -1
'> -1 -1 -1
'> -1 -1
