' Chasers close in at top speed, arrivers slow down first, and fleers get away.
TARGET goal = POINT(), x = 300, y = 400
TARGET hound = POINT(), chase = goal, maxspeed = 200, vx = -100
TARGET taxi = POINT(), arrive = goal, maxspeed = 200
TARGET hare = POINT(), x = 300, y = 390, flee = goal, fleerange = 100
TEMPLATE wasp = POINT(), chase = goal
TARGET copy = SPAWN(wasp)
DEF FNspeed (vx, vy) = SQR(vx * vx + vy * vy)

WAIT 1
ASSERT ABS(FNspeed(hound.vx, hound.vy) - 200) < 1E-9 AND ABS(taxi.vx - 120) < 1E-9
ASSERT wasp.x = 0 AND copy.x > 50
WAIT UNTIL DISTANCE(hound, goal) < 10
ASSERT FNspeed(hound.vx, hound.vy) > 199
WHILE DISTANCE(taxi, goal) > 1E-9
  ASSERT taxi.x <= 300 AND (DISTANCE(taxi, goal) > 10 OR FNspeed(taxi.vx, taxi.vy) < 80)
  WAIT
WEND
WAIT
ASSERT taxi.vx = 0 AND taxi.vy = 0 AND hound.vx = 0 AND DISTANCE(hound, goal) < 1E-9
ASSERT hare.x = 300 AND hare.y < 300 AND hare.y > 290 AND hare.vy = 0

PAUSE STAGE
was = copy.x
WAIT 5 TICKS
ASSERT copy.x = was
PLAY STAGE

' STOP ends steering; losing the aim leaves the velocity alone.
STOP copy
goal.x = 900
WAIT 0.5
ASSERT copy.chase = NOTHING AND copy.x = was
hound.chase = NOTHING
WAIT 0.5
ASSERT ABS(hound.vx - 200) < 1E-6
STOP hound
' The run ends by itself, once the taxi has arrived again.
