FUNCTION Slow
  WAIT
  Slow = 1
END FUNCTION
SCENE wrong
  WAIT Slow
END SCENE
PLAY wrong
'exit: 1
'stderr: layout_cannot_wait.bas:2:
'stderr: cannot wait
