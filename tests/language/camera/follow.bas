' It is never a tick behind, whether velocity, a contact or a script moves its leader.
TARGET ground = BOX(9000, 20), y = 300, body = "static"
TARGET hero = BOX(10, 10), x = 1000, vx = 60, body = "dynamic", friction = 0
CAMERA.follow = hero
FOR i = 1 TO 90
  WAIT
  ASSERT CAMERA.x = hero.x AND CAMERA.y = hero.y
NEXT
hero.body = "": STOP hero
hero.x = 50
' A step has the say for as long as it runs.
TWEEN CAMERA, y = 0 TO 60 FOR 1
WAIT 0.5
PRINT CAMERA.x; CAMERA.y
DESPAWN hero
WAIT FOR CAMERA
PRINT CAMERA.x; CAMERA.y
'>  50  30
'>  50  60
