' A script that waits for an event does not keep a headless run going; a timed wait does.
START Listener
START Sleeper
SUB Listener
  WAIT FOR "never"
END SUB
SUB Sleeper
  WAIT 9 TICKS
END SUB
'args: --hash
'stderr: tick 9 hash
