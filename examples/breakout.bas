' Breakout. The arrows, A and D, or a pad move the bat. Space serves, P pauses and R restarts.
STAGE color = "#10141f", title = "Breakout"
ACTION "west", "left", "a", "pad:left"
ACTION "east", "right", "d", "pad:right"
ACTION "serve", "space", "enter", "pad:a"
ACTION "pause", "p", "escape", "pad:start"
PROPERTY points

CONST MENU = 0, SERVING = 1, RALLY = 2, PAUSED = 3
DIM SHARED mode, score, lives, level, pace

' The walls and the pit lie just out of sight.
TARGET wall = BOX(40, 800), x = -20, y = 180, tag = "solid"
TARGET wall = BOX(40, 800), x = 660, y = 180, tag = "solid"
TARGET wall = BOX(720, 40), x = 320, y = 8, tag = "solid", color = "#1b2233"
TARGET pit = BOX(720, 40), x = 320, y = 400

TARGET bat = BOX(76, 10), x = 320, y = 336, color = "#c9d4ee"
TARGET ball = CIRCLE(5), x = 320, y = 325, swept = TRUE
TEMPLATE brick = BOX(46, 14), tag = "brick solid"
TEMPLATE chip = BOX(5, 5), collides = FALSE

TARGET status = TEXT(""), x = 320, y = 14, size = 14, color = "#8b98b0"
TARGET banner = TEXT(""), x = 320, y = 215, size = 44, z = 1
TARGET prompt = TEXT(""), parent = banner, y = 44, size = 15, color = "#8b98b0", z = 1

SUB announce(big$, small$)
  banner.text = big$
  prompt.text = small$
  TWEEN banner, alpha = 0 TO 1, scale = 0.7 TO 1 FOR 0.35 EASE "outBack"
END SUB

SUB build_wall
  DESPAWN "brick"
  FOR row = 0 TO 5
    FOR column = 0 TO 11
      TARGET b = SPAWN(brick), x = 45 + column * 50, y = 62 + row * 18, points = 60 - row * 10
      b.color = RGB(255 - row * 34, 110 + row * 20, 110 + row * 28)
      TWEEN b, scale = 0 TO 1 FOR 0.3 + (row + column) * 0.04 EASE "outBack"
    NEXT
  NEXT
END SUB

SUB shatter(b AS TARGET)
  FOR i = 1 TO 8
    TARGET c = SPAWN(chip), x = b.x + RANDOM(-20, 20), y = b.y, color = b.color, spin = 500
    c.vx = RANDOM(-70, 70)
    TWEEN c, vy = RANDOM(-90, 0) TO 260, alpha = 0 FOR 0.7 THEN DESPAWN c
  NEXT
  DESPAWN b
END SUB

' Sends the ball upward, `slant` degrees to the right of straight up.
SUB launch(slant)
  ball.vx = pace * SIN(slant * PI / 180)
  ball.vy = -pace * COS(slant * PI / 180)
END SUB

SUB new_ball
  STOP ball
  pace = 230 + level * 30
  mode = SERVING
END SUB

SUB new_game
  score = 0: lives = 3: level = 1
  announce "", ""
  build_wall
  new_ball
END SUB

ON TICK
  bat.x = CLAMP(bat.x + (KEY("west") - KEY("east") + AXIS("pad:x")) * 7, 38, 602)
  IF mode = MENU OR mode = SERVING THEN ball.x = bat.x: ball.y = bat.y - 11
  IF level > 0 THEN status.text = $"Level {level}      Score {score}      Balls {lives}"
END ON

ON KEY "serve"
  IF mode = MENU THEN
    new_game
  ELSEIF mode = SERVING THEN
    announce "", ""
    launch RANDOM(-35, 35)
    mode = RALLY
  END IF
END ON

ON KEY "pause"
  IF mode = RALLY THEN
    mode = PAUSED
    PAUSE STAGE
    announce "PAUSED", "P goes on, R restarts"
  ELSEIF mode = PAUSED THEN
    mode = RALLY
    announce "", ""
    PLAY STAGE
  END IF
END ON

ON KEY "r"
  PLAY STAGE
  new_game
END ON

ON COLLIDE ball, bat WHILE ball.vy > 0
  launch CLAMP((ball.x - bat.x) * 1.6, -62, 62)
  TWEEN bat, scaley = 0.4 TO 1 FOR 0.4 EASE "outElastic"
END ON

' The ball turns only if it is heading in, so hitting two bricks at once is one bounce.
ON COLLIDE ball, "solid"
  IF ABS(CONTACT.nx) > ABS(CONTACT.ny) THEN
    ball.vx = ABS(ball.vx) * SGN(CONTACT.nx)
  ELSE
    ball.vy = ABS(ball.vy) * SGN(CONTACT.ny)
  END IF
END ON

ON COLLIDE ball, "brick"
  score += OTHER.points
  pace += 2
  shatter OTHER
  IF COUNT("brick") = 0 THEN
    level += 1
    announce $"LEVEL {level}", "Space serves"
    new_ball
    build_wall
  END IF
END ON

ON COLLIDE ball, pit
  lives -= 1
  new_ball
  IF lives = 0 THEN
    mode = MENU
    announce "GAME OVER", "Space plays again"
  END IF
END ON

build_wall
announce "BREAKOUT", "Space starts, the arrows move, P pauses"
