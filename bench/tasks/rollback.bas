' 1,000 circles that bounce off each other and the walls of the stage, for bench_rollback.
FOR i = 1 TO 1000
  TARGET ball = CIRCLE(3), tag = "ball", x = RND * 640, y = RND * 360
  ball.vx = RND * 120 - 60
  ball.vy = RND * 120 - 60
NEXT

ON COLLIDE "ball", "ball"
  push = (OTHER.vx - SELF.vx) * CONTACT.nx + (OTHER.vy - SELF.vy) * CONTACT.ny
  SELF.vx += push * CONTACT.nx
  SELF.vy += push * CONTACT.ny
  OTHER.vx -= push * CONTACT.nx
  OTHER.vy -= push * CONTACT.ny
END ON

ON TICK
  wind = KEY("space", 2) + 0.5
  FOR EACH b IN "ball"
    b.vx += wind
    IF b.x < 0 THEN b.vx = ABS(b.vx)
    IF b.x > 640 THEN b.vx = -ABS(b.vx)
    IF b.y < 0 THEN b.vy = ABS(b.vy)
    IF b.y > 360 THEN b.vy = -ABS(b.vy)
  NEXT
END ON
