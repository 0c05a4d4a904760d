' A failed save leaves the file as it was.
SCENE quiet
  WAIT 1
END SCENE
SCENE talk
  WAIT .5
  PRINT "hello"
END SCENE
SAVE quiet, "kept.json"
ON ERROR GOTO refused
SAVE talk, "kept.json"
refused:
kept = TIMELINE("kept.json")
PRINT ERR; kept.duration
ON ERROR GOTO 0
'>  5  1
'exit: 1
'stderr: it has a call at 0.5 seconds
