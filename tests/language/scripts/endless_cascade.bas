ON "ping"
  EMIT "ping"
END ON
EMIT "ping"
'exit: 1
'stderr: endless_cascade.bas:
'stderr: WAIT
