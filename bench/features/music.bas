' Many short tunes and tones.
CONST size = 200
SUB Perform (octave)
  DO
    PLAY $"MB T240 O{octave} L32 CEG"
    SOUND 220 * octave, 1
    WAIT 3 TICKS
  LOOP
END SUB
FOR i = 1 TO size
  START Perform(1 + i MOD 5)
NEXT
WAIT 5
PRINT TICK
END
