' A body in the open follows its parabola exactly, whatever its mass, and PUSH divides by mass.
STAGE gravity = 600
TARGET ball = CIRCLE(5), body = "dynamic", mass = 4
PUSH ball, 240, -1200
WAIT 2
PRINT ROUND(ball.x, 6); ROUND(ball.y, 6); ball.vx; ROUND(ball.vy, 6); ball.grounded
END
'>  120  600  60  900  0
