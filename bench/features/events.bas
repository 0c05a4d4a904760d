' Scripts that wait for events, and handlers that raise them.
CONST size = 3000
DIM SHARED heard
SUB Listen (channel$)
  DO
    WAIT FOR channel$
    heard += 1
  LOOP
END SUB
ON "relay"
  heard += 1
END ON
FOR i = 1 TO size
  START Listen($"channel {i}")
NEXT
FOR beat = 1 TO 300
  WAIT
  FOR i = 1 TO size STEP 4
    EMIT $"channel {i}"
    EMIT "relay"
  NEXT
NEXT
WAIT
PRINT heard
END
