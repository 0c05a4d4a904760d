TARGET room = BOX(2000, 200), anchorx = 0, anchory = 0
TARGET hero = POINT(), x = 10, y = 10
CAMERA.follow = hero
CAMERA.bounds = room
WAIT
' A room that is lower than the view is centred.
PRINT CAMERA.x; CAMERA.y
CAMERA.zoom = 4
WAIT
PRINT CAMERA.x; CAMERA.y
CAMERA.follow = NOTHING
CAMERA.maxx = 1000
TWEEN CAMERA, x = 5000 FOR 1
WAIT 0.5
PRINT VIEWX(room)
WAIT FOR CAMERA
PRINT CAMERA.x
'>  320  100
'>  80  45
'> -3360
'>  920
