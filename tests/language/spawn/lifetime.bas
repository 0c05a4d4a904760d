TEMPLATE shot = CIRCLE(2), vx = 60, lifetime = 0.5, tag = "shot"
WAIT 1
TARGET a = SPAWN(shot)
TARGET b = SPAWN(shot), lifetime = 0.001
TARGET c = SPAWN(shot), body = "dynamic"
TARGET flame = POINT(), parent = a
START Watch(a)
WAIT
ASSERT NOT ALIVE(b)
WAIT 14 TICKS
PRINT a.lifetime; shot.lifetime
c.lifetime += 1
WAIT UNTIL NOT ALIVE(a)
PRINT TICK; a.x; ALIVE(flame); COUNT("shot")
WAIT UNTIL COUNT("shot") = 0
PRINT TICK

SUB Watch (t AS TARGET)
  WAIT 0.5
  PRINT "outlived its target"
END SUB
'>  .25  .5
'>  90  30  0  1
'>  150
