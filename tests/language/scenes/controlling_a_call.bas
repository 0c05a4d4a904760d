SCENE lull (n)
  WAIT n
END SCENE
PAUSE lull(1)
STOP lull(1)
WAIT FOR lull(1)
'exit: 2
'stderr: controlling_a_call.bas:4:7:
'stderr: controlling_a_call.bas:5:6:
'stderr: controlling_a_call.bas:6:10:
