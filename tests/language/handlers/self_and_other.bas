' SELF matched the first argument, and lasts through waits, SUBs and steps.
TARGET rock = CIRCLE(5), tag = "rock"
TARGET ship = CIRCLE(5), x = 8
ON COLLIDE ship, "rock" WHILE SELF.x > OTHER.x
  PRINT SELF.name; " "; OTHER.name; CONTACT.nx; CONTACT.ny; CONTACT.depth
  WAIT
  Report
  WAIT 1 TICKS THEN PRINT "step "; OTHER.name
END ON
ON COLLIDE ANY, ANY
  PRINT SELF.name; " "; OTHER.name; CONTACT.nx
END ON
SUB Report
  PRINT "sub "; SELF.name
END SUB
'> ship rock 1  0  2
'> rock ship-1
'> sub ship
'> step rock
