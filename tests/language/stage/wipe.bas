' Clearing the backdrop leaves targets and their pens alone.
TARGET a = POINT(), pen = "red"
DRAW a, "R10" FOR 2 TICKS
WAIT FOR a
WIPE
PRINT a.x; a.pen
'>  10 #ff0000
