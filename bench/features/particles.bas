' Torches seen through a camera that shakes.
CONST size = 1000
FOR i = 1 TO size
  TARGET torch = EMITTER(), x = i * 37 MOD 640, y = i * 53 MOD 360, rate = 60, color = "gold"
NEXT
SHAKE 4, 5
WAIT 5
PRINT PARTICLES(torch)
END
