TARGET t = POINT(), state = "ping"
ON STATE t, "ping"
  SELF.state = "pong"
END ON
ON STATE t, "pong"
  SELF.state = "ping"
END ON
'exit: 1
'stderr: put a WAIT in the cycle
