' A tweened kinematic body carries what sleeps on it, lifts it, and pushes what is in its way.
TARGET lift = BOX(200, 20), y = 10, body = "kinematic", friction = 1
TARGET rider = BOX(20, 20), y = -10, body = "dynamic"
WAIT UNTIL rider.asleep
TWEEN lift, x = 200, y = -90 FOR 2 EASE "inOutSine"
WAIT 3
PRINT ROUND(rider.x); ROUND(rider.y); rider.grounded

TARGET ram = BOX(10, 16), x = 150, y = -110, body = "kinematic"
FOR i = 1 TO 60
  ram.x += 1
  WAIT
NEXT
WAIT UNTIL rider.asleep
PRINT rider.x >= 224.9 AND rider.x < 230
'>  200 -110 -1
'> -1
