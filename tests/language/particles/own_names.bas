' A program's own properties win, and still work on an emitter and on the camera.
PROPERTY life, speed, zoom, lifetime, limit, state$, follow$
TARGET knight = BOX(9, 9), lifetime = 0.1, state = "brave", follow = "the king"
TARGET e = EMITTER(), life = 0.25
PRINT knight.life; knight.speed; e.speed; CAMERA.zoom
BURST e, 9
WAIT UNTIL PARTICLES = 0
CAMERA.zoom = 2
PRINT TICK; ALIVE(knight); VIEWX(knight)
'>  0  0  100  1
'>  15 -1 -320
