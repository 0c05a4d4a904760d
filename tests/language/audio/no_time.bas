' No sound makes a script wait, lengthens a timeline or keeps a run going.
SCENE jingle
  SOUND 440, 18.2
  PLAY "MF CDE" WITH BEEP
  WAIT 10 TICKS
  SOUND 880, 5 TICKS THEN PRINT "step"; TICK
END SCENE
PLAY "MF L1 CDEFG": SOUND 440, 100: BEEP: HUSH
PRINT TICK; jingle.duration * 60
PLAY jingle
WAIT FOR jingle
PRINT TICK
'>  0  10
'> step 10
'>  10
