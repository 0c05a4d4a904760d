' All of an event's conditions are tested before its first handler runs.
ON "flip" WHILE NOT lit
  lit = TRUE: PRINT "on"
END ON
ON "flip" WHILE lit
  lit = FALSE: PRINT "off"
END ON
ON "hit", force WHILE force > 5
  PRINT "ouch"; force
END ON
EMIT "flip": EMIT "flip": EMIT "flip"
EMIT "hit", 3: EMIT "hit", 8
'> on
'> off
'> on
'> ouch 8
