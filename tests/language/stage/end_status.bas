' END stops every script at once.
START Chatter
WAIT 2 TICKS
END 7
SUB Chatter
  DO: PRINT TICK: WAIT: LOOP
END SUB
'>  0
'>  1
'exit: 7
