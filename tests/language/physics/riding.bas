' An upright body's velocity is relative to the platform that it stands on, so a script that sets
' vx in every tick does not leave it behind.
TARGET lift = BOX(200, 20), y = 10, body = "kinematic"
TARGET hero = BOX(14, 24), y = -12, body = "dynamic", upright = TRUE, friction = 0
WAIT UNTIL hero.asleep
TWEEN lift, x = 300, y = 210 FOR 1 THEN TWEEN lift, x = 0, y = 10 FOR 1
FOR i = 1 TO 150
  hero.vx = 0
  WAIT
  slip = MAX(slip, ABS(hero.x - lift.x) + ABS(hero.y + 22 - lift.y))
  IF NOT hero.grounded THEN airborne += 1
NEXT
PRINT slip < 0.1; airborne

lift.vx = 120
FOR i = 1 TO 30: hero.vx = 60: WAIT: NEXT
PRINT ROUND(hero.x - lift.x)

' It takes the platform's speed into a jump, and lands where it left.
hero.vx = 0: hero.vy = -300
WAIT 5 TICKS
PRINT ROUND(hero.vx); hero.grounded
WAIT UNTIL hero.grounded
PRINT ROUND(hero.vx); ROUND(hero.x - lift.x)
END
'> -1  0
'>  30
'>  120  0
'>  0  30
