SCENE again
  WAIT 1
  PLAY again
END SCENE
PLAY again
'exit: 1
'stderr: plays_itself.bas:3:
'stderr: LOOP
