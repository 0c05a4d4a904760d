' For n ticks, the camera follows a target round a room, smoothly and within limits, and shakes.
TARGET room = BOX(2000, 1000), anchorx = 0, anchory = 0
TARGET hub = POINT(), x = 1000, y = 500, spin = 30
TARGET hero = POINT(), parent = hub, x = 900
CAMERA.follow = hero
CAMERA.bounds = room
CAMERA.smoothing = 0.2
n = VAL(COMMAND$)
SHAKE 5, n TICKS
WAIT n TICKS
PRINT CAMERA.x >= 320 AND CAMERA.x <= 1680
END
