STAGE width = 200, height = 100
TARGET tree = POINT(), x = 110, y = 50
TARGET label = POINT(), x = 10, y = 10, fixed = TRUE
TARGET icon = POINT(), x = 5, parent = label
TARGET hill = POINT(), x = 110, y = 50, parallax = 0.25
PRINT CAMERA.x; CAMERA.y; CAMERA.zoom; VIEWX(tree); VIEWY(tree)
CAMERA.x += 40
PRINT VIEWX(tree); VIEWX(hill); VIEWX(icon)
TWEEN CAMERA, x = 100, zoom = 2, heading = 90 FOR 1
WAIT FOR CAMERA
PRINT VIEWX(tree); VIEWY(tree); VIEWX(icon); VIEWY(icon)
DESPAWN CAMERA
PRINT VIEWX(tree); CAMERA.zoom
'>  100  50  1  110  50
'>  70  100  15
'>  100  30  15  10
'>  110  1
