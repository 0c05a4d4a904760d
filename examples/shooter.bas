' A shoot-em-up. The arrows or a pad fly, and space fires. Only the ship's bright core can be hit.
STAGE width = 480, height = 540, color = "#090b1a", title = "Starfall"
ACTION "fire", "space", "z", "pad:a"
PROPERTY hp, worth, paint$
DIM SHARED score, shields

' ---- The cast

TARGET ship = POLYGON("M+14,32 M-14,-8 M-14,8"), x = 240, y = 480, color = "#79c0ff", hitradius = 3
TARGET core = CIRCLE(3), parent = ship, collides = FALSE
TARGET status = TEXT(""), x = 10, y = 16, anchorx = 0, size = 14, color = "#8b98b0", z = 5
TARGET banner = TEXT(""), x = 240, y = 290, size = 36, z = 5
TARGET field = BOX(520, 580), x = 240, y = 270, visible = FALSE

TEMPLATE shot = BOX(3, 16), color = "#b8f4ff", vy = -640, tag = "shot missile", swept = TRUE
TEMPLATE bullet = CIRCLE(4), color = "#ff9bce", tag = "bullet missile danger", z = 2
TEMPLATE flash = CIRCLE(10), color = "#fff3b0", collides = FALSE, z = 3
TEMPLATE dart = POLYGON("M+26,11 M-26,11 M+7,-11"), hp = 1, worth = 100, tag = "foe danger"
TEMPLATE mine = POLYGON("R14 F10 D14 G10 L14 H10 U14"), hp = 8, worth = 500, tag = "foe danger"

' ---- Effects

SUB announce(words$)
  banner.text = words$
  TWEEN banner, alpha = 0 TO 1, scale = 1.6 TO 1 FOR 0.4 EASE "outCubic"
  THEN WAIT 1.2 THEN TWEEN banner, alpha = 0 FOR 0.4
END SUB

SUB explode(x, y, size)
  TARGET f = SPAWN(flash), x = x, y = y
  TWEEN f, scale = 0.3 TO size, color = "#ff5020" FOR 0.4 EASE "outQuad" _
    WITH TWEEN f, alpha = 0 FOR 0.4 EASE "inCubic" THEN DESPAWN f
END SUB

' ---- Attack patterns. Each is a script that ends when the target it starts with is despawned.

SUB shoot(gun AS TARGET, degrees, pace)
  TARGET b = SPAWN(bullet), x = WORLDX(gun), y = WORLDY(gun)
  b.vx = pace * COS(degrees * PI / 180)
  b.vy = pace * SIN(degrees * PI / 180)
END SUB

SUB aimed_fans(gun AS TARGET, arms, gap)
  DO
    WAIT gap
    FOR i = 1 TO arms
      shoot gun, ANGLE(gun, ship) + (i - (arms + 1) / 2) * 14, 170
    NEXT
  LOOP
END SUB

SUB rings(gun AS TARGET)
  DO
    WAIT 1.3
    FOR degrees = 0 TO 359 STEP 20
      shoot gun, degrees + gun.heading, 105
    NEXT
  LOOP
END SUB

SUB spiral(gun AS TARGET)
  DO
    WAIT 6 TICKS
    FOR arm = 0 TO 2
      shoot gun, TICK * 1.9 + arm * 120, 125
    NEXT
  LOOP
END SUB

' ---- Waves

SUB squadron(x, path$, ink$)
  FOR i = 1 TO 7
    TARGET d = SPAWN(dart), x = x, y = -20, color = ink$, paint$ = ink$
    DRAW d, path$ SPEED 210 FACING THEN DESPAWN d
    IF i MOD 3 = 1 THEN START aimed_fans(d, 1, 1.1)
    WAIT 0.25
  NEXT
END SUB

SUB lay_mine(x)
  TARGET m = SPAWN(mine), x = x, y = -20, color = "#f2cc60", paint$ = "#f2cc60", spin = 50
  DRAW m, "D160" FOR 1.2 EASE "outCubic" THEN WAIT 4 THEN DRAW m, "U180" FOR 1 EASE "inBack"
  THEN DESPAWN m
  START rings(m)
END SUB

SUB wait_until_clear
  WAIT UNTIL COUNT("foe") = 0
  WAIT 0.5
END SUB

' The turrets and the heart ride on the hull. The heart opens once both turrets are gone.
SUB boss_fight
  TARGET hull = POLYGON("R60 E20 R60 F20 R60 D24 G22 L40 H14 L68 G14 L40 H22"), _
    x = 240, y = -80, color = "#39415c", tag = "danger"
  TARGET heart = CIRCLE(19), parent = hull, y = 2, color = "#1b2233", paint$ = "#ff5f6d", _
    hp = 25, worth = 10000, tag = "armour"
  FOR side = -1 TO 1 STEP 2
    TARGET turret = SPAWN(mine), parent = hull, x = side * 70, y = 22, hp = 12, worth = 2000, _
      color = "#d2a8ff", paint$ = "#d2a8ff", spin = side * 90
    START aimed_fans(turret, 3, 1.6 + side * 0.2)
  NEXT
  DRAW hull, "D190" FOR 2 EASE "outCubic"
  THEN DRAW hull, "V130,70,130,-70,0,0 V-130,70,-130,-70,0,0" FOR 12 LOOP

  wait_until_clear
  heart.tag = "foe"
  TWEEN heart, color = heart.paint$ FOR 0.5 WITH TWEEN heart, scale = 1.2 FOR 0.3 YOYO LOOP
  START spiral(heart)
  WAIT UNTIL NOT ALIVE(heart)

  DESPAWN "bullet"
  STOP hull
  FOR i = 1 TO 16
    explode hull.x + RANDOM(-100, 100), hull.y + RANDOM(-25, 25), 4
    WAIT 5 TICKS
  NEXT
  explode hull.x, hull.y, 30
  DESPAWN hull
END SUB

' ---- Rules

ON TICK WHILE shields > 0
  ship.x = CLAMP(ship.x + (KEY("left") - KEY("right") + AXIS("pad:x")) * 4, 14, 466)
  ship.y = CLAMP(ship.y + (KEY("up") - KEY("down") + AXIS("pad:y")) * 4, 40, 520)
  IF KEY("fire") AND TICK MOD 7 = 0 THEN TARGET s = SPAWN(shot), x = ship.x, y = ship.y - 18
END ON

ON TICK
  status.text = $"Score {score}    " + STRING$(shields, "◆")
END ON

ON SEPARATE field, "missile"
  DESPAWN OTHER
END ON

ON COLLIDE "shot", "armour"
  DESPAWN SELF
END ON

ON COLLIDE "shot", "foe"
  DESPAWN SELF
  OTHER.hp -= 1
  IF OTHER.hp > 0 THEN
    TWEEN OTHER, color = "white" TO OTHER.paint$ FOR 0.15
  ELSE
    score += OTHER.worth
    explode WORLDX(OTHER), WORLDY(OTHER), OTHER.width / 8
    DESPAWN OTHER
  END IF
END ON

ON COLLIDE ship, "danger"
  shields -= 1
  explode ship.x, ship.y, 5
  ship.collides = FALSE
  IF shields > 0 THEN
    TWEEN ship, alpha = 0.2 FOR 0.1 YOYO LOOP 16 THEN ship.collides = TRUE
  ELSE
    ship.visible = FALSE
    announce "GAME OVER"
    WAIT 2.5
    END
  END IF
END ON

' ---- The game

FOR i = 1 TO 60
  depth = 0.2 + RND * 0.8
  TARGET star = BOX(1.5, 8 * depth), x = RND * 480, alpha = depth * 0.6, z = -1, collides = FALSE
  ' Each falls from a random height, and from then on from the top.
  top = RND * 550
  TWEEN star, y = top TO 550 FOR (550 - top) / 140 / depth
  THEN TWEEN star, y = -10 TO 550 FOR 4 / depth LOOP
NEXT

shields = 5
announce "STARFALL"
WAIT 2
squadron 80, "D240 O110,0,-270 L260", "#7ee787"
squadron 400, "D240 O-110,0,270 R260", "#ffa657"
wait_until_clear
lay_mine 130
lay_mine 350
squadron 240, "Q-200,110,0,200 Q200,90,0,200 D180", "#56d4dd"
wait_until_clear
announce "WARNING"
WAIT 1
boss_fight
announce "CLEAR!"
WAIT 3
END
