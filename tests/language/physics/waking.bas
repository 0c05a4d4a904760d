' A sleeper wakes when it is struck, pushed or moved, or loses what it lies on or its grip.
TARGET floor = BOX(2000, 20), y = 10, body = "static"
TARGET low = BOX(20, 20), y = -10, body = "dynamic"
TARGET high = BOX(20, 20), y = -30, body = "dynamic"
WAIT UNTIL high.asleep
high.color = "red"
WAIT 2 TICKS
PRINT low.asleep; high.asleep; high.grounded

DESPAWN low
WAIT 1.5
PRINT ROUND(high.y); high.asleep

PUSH high, 0, -300
WAIT
PRINT high.asleep; high.grounded
WAIT UNTIL high.asleep
TARGET ball = CIRCLE(10), x = -100, y = -10, vx = 600, body = "dynamic", friction = 0
WAIT 0.5
PRINT high.x > 30
DESPAWN ball
WAIT UNTIL high.asleep
floor.y = 60
WAIT 1.5
PRINT ROUND(high.y); high.asleep
floor.collides = FALSE
WAIT 1
PRINT high.y > 400

TARGET ramp = BOX(400, 20), x = 5000, heading = 15, body = "static"
TARGET crate = BOX(20, 20), x = 5000, y = -21, heading = 15, body = "dynamic"
WAIT UNTIL crate.asleep
ramp.friction = 0
WAIT 0.5
PRINT crate.x > 5020
END
'> -1 -1 -1
'> -10 -1
'>  0  0
'> -1
'>  40 -1
'> -1
'> -1
