TARGET hero = POINT(), x = 1000, vx = 120
CAMERA.follow = hero
CAMERA.smoothing = 0.25
WAIT
' It began on its leader, and comes to trail it by a quarter of a second.
ASSERT ABS(CAMERA.x - 1000) < 1
WAIT 5
PRINT ROUND(hero.x - CAMERA.x, 2)
STOP hero
WAIT UNTIL CAMERA.x = hero.x
WAIT
CAMERA.smoothing = 0
CAMERA.deadwidth = 100
hero.x += 40
WAIT
PRINT hero.x - CAMERA.x
hero.x += 40
WAIT
PRINT hero.x - CAMERA.x
'>  30
'>  40
'>  50
