' Hover hockey for two. Each player steers with the arrows, WASD or a pad, and dashes with space.
'   antbasic run duel.bas --host 7777
'   antbasic run duel.bas --join HOST:7777
' The computer takes the seat of a player who is missing or has left.
STAGE color = "#0e1626", title = "Duel"
ACTION "west", "left", "a", "pad:left"
ACTION "east", "right", "d", "pad:right"
ACTION "north", "up", "w", "pad:up"
ACTION "south", "down", "s", "pad:down"
ACTION "dash", "space", "pad:a"
PROPERTY side, rested

CONST WINNING_SCORE = 5, THRUST = 22, TOP_SPEED = 520
DIM SHARED skater(1 TO 2) AS TARGET, score(1 TO 2), in_play

TARGET decor = BOX(2, 360), x = 320, y = 180, color = "#1d2b47", collides = FALSE
TARGET decor = CIRCLE(46), x = 320, y = 180, color = "#1d2b47", collides = FALSE
TARGET board = TEXT("0 : 0"), x = 320, y = 26, size = 28, color = "#8b98b0"
TARGET banner = TEXT(""), x = 320, y = 110, size = 30, z = 1
TARGET puck = CIRCLE(9), x = 320, y = 180

FOR p = 1 TO 2
  IF p = 1 THEN tint$ = "tomato" ELSE tint$ = "deepskyblue"
  TARGET skater(p) = CIRCLE(18), y = 180, color = tint$, tag = "skater", side = p
  TARGET goal = BOX(10, 130), x = (p - 1) * 640, y = 180, color = tint$, tag = "goal", side = p
NEXT

SUB announce(words$)
  banner.text = words$
  TWEEN banner, alpha = 1 TO 0, scale = 1 TO 1.3 FOR 1.5 EASE "inCubic"
END SUB

SUB face_off
  STOP puck
  STOP "skater"
  TWEEN puck, x = 320, y = 180 FOR 0.6 EASE "inOutQuad"
  TWEEN skater(1), x = 140, y = 180, scale = 1 FOR 0.6 EASE "inOutQuad"
  TWEEN skater(2), x = 500, y = 180, scale = 1 FOR 0.6 EASE "inOutQuad"
  WAIT FOR puck
  puck.vy = RANDOM(-40, 40)
  in_play = TRUE
END SUB

SUB glide(t AS TARGET, grip)
  IF t.x < t.radius THEN t.vx = ABS(t.vx)
  IF t.x > 640 - t.radius THEN t.vx = -ABS(t.vx)
  IF t.y < t.radius THEN t.vy = ABS(t.vy)
  IF t.y > 360 - t.radius THEN t.vy = -ABS(t.vy)
  t.vx = CLAMP(t.vx * grip, -TOP_SPEED, TOP_SPEED)
  t.vy = CLAMP(t.vy * grip, -TOP_SPEED, TOP_SPEED)
END SUB

SUB steer(p)
  me = skater(p)
  IF PLAYING(p) THEN
    dx = KEY("west", p) - KEY("east", p) + AXIS("pad:x", p)
    dy = KEY("north", p) - KEY("south", p) + AXIS("pad:y", p)
  ELSE
    ' Aim for the side of the puck that faces its own goal.
    dx = CLAMP((puck.x + (2 * p - 3) * 16 - me.x) / 30, -0.6, 0.6)
    dy = CLAMP((puck.y - me.y) / 30, -0.6, 0.6)
  END IF
  me.vx += THRUST * dx
  me.vy += THRUST * dy
  glide me, 0.92
END SUB

ON TICK WHILE in_play
  steer 1
  steer 2
  glide puck, 0.994
END ON

ON KEY "dash" WHILE in_play ANDALSO PLAYER <= 2
  DIM me AS TARGET
  me = skater(PLAYER)
  IF TIME >= me.rested THEN
    me.rested = TIME + 1
    me.vx *= 2.2
    me.vy *= 2.2
    TWEEN me, scale = 1.3 TO 1 FOR 0.3
  END IF
END ON

ON COLLIDE puck, "skater" WHILE in_play
  closing = (OTHER.vx - puck.vx) * CONTACT.nx + (OTHER.vy - puck.vy) * CONTACT.ny
  puck.vx += CONTACT.nx * MAX(1.8 * closing, 120)
  puck.vy += CONTACT.ny * MAX(1.8 * closing, 120)
END ON

ON COLLIDE puck, "goal" WHILE in_play
  in_play = FALSE
  scorer = 3 - OTHER.side
  score(scorer) += 1
  board.text = $"{score(1)} : {score(2)}"
  PRINT $"Player {scorer} scores: {board.text}"
  IF score(scorer) < WINNING_SCORE THEN
    announce "Goal!"
  ELSE
    announce $"Player {scorer} wins"
    ERASE score
  END IF
  face_off
  board.text = $"{score(1)} : {score(2)}"
END ON

ON "player:left", who
  announce $"Player {who} has left"
END ON

skater(2).x = 640
face_off
