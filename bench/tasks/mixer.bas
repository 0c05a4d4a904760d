' Keeps that many half-second cues sounding for a minute.
voices = VAL(COMMAND$)
FOR t = 0 TO 3599
  FOR voice = t MOD 30 TO voices - 1 STEP 30
    CUE "noise.wav", 1 / 64
    cues += 1
  NEXT
  WAIT
NEXT
PRINT $"{cues}"
