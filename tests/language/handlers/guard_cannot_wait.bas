FUNCTION Slow
  WAIT
END FUNCTION
ON TICK WHILE Slow
END ON
'exit: 1
'stderr: guard_cannot_wait.bas:2:
