TARGET post = POINT(), x = 100, y = 100
TARGET label = POINT(), x = 100, fixed = TRUE
SHAKE 10, 0.5
SHAKE 1, 5 TICKS
FOR i = 0 TO 29
  reach = SQR((VIEWX(post) - 100) ^ 2 + (VIEWY(post) - 100) ^ 2)
  most = 10 * (30 - i) / 30
  ASSERT reach >= most / 2 - 1E-9 AND reach <= most + 1E-9
  ASSERT VIEWX(label) = 100 AND CAMERA.x = 320
  WAIT
NEXT
PRINT VIEWX(post); VIEWY(post)

WAIT 1 TICKS THEN SHAKE 4, 1
WAIT 2 TICKS
PAUSE STAGE
held = VIEWX(post)
WAIT 2
ASSERT held <> 100 AND VIEWX(post) = held
SHAKE -1, 1
'>  100  100
'exit: 1
'stderr: SHAKE takes an amount from 0
