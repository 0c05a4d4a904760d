' An ant gathers dew on her way home. The arrows or a pad run, space jumps, and P pauses.
' The level is garden.tmj, a Tiled map. Each of its objects is a target, tagged with its class.
STAGE width = 480, height = 270, gravity = 900, title = "Dew at dusk"
ACTION "jump", "space", "up", "z", "pad:a"
CONST pace = 115, leap = 315, bound = 475
PROPERTY nest AS TARGET
DIM SHARED dew

' ---- Scenery. The further off a layer is, the less of the camera's travel it shows.

TARGET sky = SPRITE("art/dusk.png"), x = 240, y = 135, width = 480, fixed = TRUE, z = -9
TARGET moon = CIRCLE(16), x = 420, y = 40, color = "#ffeccf", parallax = 0.03, z = -8
FOR i = 0 TO 2
  TARGET far = SPRITE("art/thicket.png"), x = i * 480, y = 165, color = "#9c4f7d", _
    parallax = 0.2, z = -7
  TARGET near = SPRITE("art/thicket.png"), x = i * 600 + 130, y = 215, scale = 1.25, _
    color = "#45295e", parallax = 0.5, z = -6
NEXT
TARGET map = TILEMAP("garden.tmj")
TARGET fireflies = EMITTER(), x = 800, y = 190, width = 1600, height = 220, rate = 25, life = 5, _
  speed = 12, size = 3, endsize = 3, color = "#e8ff8a", glow = TRUE, z = -1

TARGET tally = TEXT(""), x = 30, y = 16, anchorx = 0, size = 13, fixed = TRUE, z = 9
TARGET icon = SPRITE("art/bugs.png", 16, 16), frame = 12, x = 18, y = 17, fixed = TRUE, z = 9
TARGET banner = TEXT(""), x = 240, y = 50, size = 24, fixed = TRUE, z = 9
TEMPLATE remark = TEXT(""), size = 9, vy = -30, lifetime = 0.7, limit = 4, z = 5
TEMPLATE spray = EMITTER(), life = 0.6, speed = 110, gravity = 250, size = 4, z = 4

SUB announce(words$)
  banner.text = words$
  TWEEN banner, alpha = 0 TO 1, scale = 1.4 TO 1 FOR 0.4 EASE "outBack"
END SUB

' The particles outlive their emitter.
SUB splash(t AS TARGET, ink$, words$)
  TARGET s = SPAWN(spray), x = t.x, y = t.y, color = ink$
  BURST s, 24
  DESPAWN s
  TARGET r = SPAWN(remark), x = t.x, y = t.y - 12, color = ink$, text = words$
END SUB

' ---- The ant. Her body is an unseen box, so that her picture can squash and turn freely.

checkpoint = MAPOBJECT(map, "start")
TARGET ant = POINT(), x = checkpoint.x, y = checkpoint.y, body = "dynamic", upright = TRUE, _
  hitwidth = 10, hitheight = 14, collides = TRUE
TARGET figure = SPRITE("art/bugs.png", 16, 16), parent = ant, y = 7, anchory = 1, _
  collides = FALSE, z = 3
TARGET dust = EMITTER(), parent = ant, y = 6, heading = -90, spread = 160, life = 0.4, _
  speed = 35, size = 3, color = "#e9d9b5", z = 2

CAMERA.follow = ant
CAMERA.smoothing = 0.2
CAMERA.deadheight = 40
CAMERA.bounds = map

ON TICK WHILE ant.state <> "hurt" AND ant.state <> "home"
  way = CLAMP(KEY("left") - KEY("right") + AXIS("pad:x"), -1, 1)
  IF way <> 0 THEN figure.scalex = SGN(way)
  ' She grips only while she stands, so a leaf carries her but a wall does not hold her up.
  standing = ant.grounded AND way = 0
  IF standing THEN ant.friction = 4 ELSE ant.friction = 0
  IF NOT standing THEN ant.vx += CLAMP(way * pace - ant.vx, -14, 14)
  ant.x = CLAMP(ant.x, 5, map.width - 5)

  ' A jump may come a little before landing, or a little after the edge. Letting go cuts it short.
  IF ant.grounded THEN footing = 6 ELSE footing -= 1
  IF PRESSED("jump") THEN wish = 6 ELSE wish -= 1
  IF RELEASED("jump") AND ant.vy < 0 THEN ant.vy /= 2
  IF footing > 0 AND wish > 0 THEN
    footing = 0: wish = 0
    ant.vy = -leap
    PLAY "V30 T255 L64 O2 CEG"
  END IF

  IF NOT ant.grounded THEN
    ant.state = "aloft"
  ELSEIF standing THEN
    ant.state = "standing"
  ELSE
    ant.state = "running"
  END IF
END ON

ON STATE ant, "standing"
  figure.frame = 0
END ON

ON STATE ant, "running"
  TWEEN figure, frame = 1 TO 4.99 FOR 0.36 LOOP
  DO
    BURST dust, 2
    WAIT 0.09
  LOOP
END ON

ON STATE ant, "aloft"
  figure.frame = 5
END ON

ON LEAVE ant, "aloft" WHILE ant.grounded
  BURST dust, 10
  TWEEN figure, scaley = 0.7 TO 1 FOR 0.2 EASE "outQuad"
END ON

ON STATE ant, "hurt"
  splash ant, "#ff8c5a", "Ouch!"
  SHAKE 6, 0.4
  PLAY "V50 T200 L32 O2 GEC <GEC"
  ant.body = "": ant.collides = FALSE
  STOP ant
  TWEEN figure, alpha = 0, heading = 360 FOR 0.5
  THEN TWEEN ant, x = checkpoint.x, y = checkpoint.y FOR 0.6 EASE "inOutSine"
  THEN ant.state = "aloft"
END ON

ON LEAVE ant, "hurt"
  ant.body = "dynamic": ant.collides = TRUE
  figure.alpha = 1: figure.heading = 0
END ON

ON STATE ant, "home"
  ant.vx = 0: ant.friction = 4
  DESPAWN "foe"
  announce $"Home, with {dew} of {dew + COUNT("dew")} drops!"
  PRINT banner.text
  PLAY "V50 T200 L16 O2 CEG >C8 <G >C4" WITH PLAY "V40 T200 L8 O1 CGE C4"
  TWEEN CAMERA, zoom = 1.6 FOR 1.5 EASE "inOutSine"
  TWEEN figure, y = 0, frame = 5 FOR 0.2 EASE "outQuad" YOYO LOOP
  TARGET party = EMITTER(), parent = MAPOBJECT(map, "home"), y = -6, heading = -90, spread = 70, _
    rate = 90, speed = 170, gravity = 220, life = 1.6, size = 3, color = "gold", _
    endcolor = "deeppink", glow = TRUE
END ON

' ---- Things to find. The thorns and the pit under the map are both named "hazard".

ON COLLIDE ant, "dew"
  dew += 1
  tally.text = $"{dew}"
  splash OTHER, "#9ff0ff", "+1"
  PLAY "V30 T255 L32 O4 E B"
  DESPAWN OTHER
END ON

ON COLLIDE ant, "spring"
  ant.vy = -bound
  TWEEN OTHER, scale = 1.5 TO 1 FOR 0.6 EASE "outElastic"
  PLAY "V40 T255 L64 O1 CEG >CEG >C"
END ON

ON COLLIDE ant, "lantern" WHILE OTHER <> checkpoint
  checkpoint = OTHER
  TARGET flame = EMITTER(), parent = OTHER, x = 1, y = -2, rate = 20, speed = 9, size = 14, _
    color = "#5a3c10", glow = TRUE
END ON

ON COLLIDE ant, "hazard"
  ant.state = "hurt"
END ON

ON COLLIDE ant, "home"
  ant.state = "home"
END ON

ON COLLIDE "crate", "pit"
  SELF.x = 536: SELF.y = 0
  STOP SELF
END ON

' ---- Foes. Landing on one ends it, and any other touch hurts.

TEMPLATE beetle = SPRITE("art/bugs.png", 16, 16), anchory = 1, hitwidth = 12, hitheight = 9, _
  tag = "foe", state = "pacing"
TEMPLATE wasp = SPRITE("art/bugs.png", 16, 16), hitradius = 5, maxspeed = 70, tag = "foe", _
  state = "waiting"

ON COLLIDE ant, "foe"
  IF ant.vy > 0 AND ant.y < OTHER.y - 4 THEN
    ant.vy = -leap * 0.8
    splash OTHER, "#ffd23f", "Bonk!"
    SHAKE 2, 0.15
    PLAY "V50 T255 L32 O1 G C"
    DESPAWN OTHER
  ELSE
    ant.state = "hurt"
  END IF
END ON

' A line on the map has its course as a path, in its text.
ON STATE "foe", "pacing"
  TWEEN SELF, frame = 8 TO 9.99 FOR 0.3 LOOP
  DRAW SELF, SELF.nest.text SPEED 30 YOYO LOOP
  DO
    DIM before = SELF.x
    WAIT
    IF SELF.x <> before THEN SELF.scalex = SGN(SELF.x - before)
  LOOP
END ON

ON STATE "foe", "waiting"
  SELF.chase = NOTHING: SELF.arrive = SELF.nest
  TWEEN SELF, frame = 10 TO 11.99 FOR 0.2 LOOP
  WAIT UNTIL DISTANCE(SELF.nest, ant) < 90 AND ant.state <> "hurt"
  SELF.state = "hunting"
END ON

ON STATE "foe", "hunting"
  SELF.arrive = NOTHING: SELF.chase = ant
  TWEEN SELF, frame = 10 TO 11.99 FOR 0.08 LOOP
  DO WHILE DISTANCE(SELF.nest, ant) < 150 AND ant.state <> "hurt"
    IF SELF.x < ant.x THEN SELF.scalex = 1 ELSE SELF.scalex = -1
    WAIT
  LOOP
  SELF.state = "waiting"
END ON

' ---- Setting out

ON KEY "p"
  IF STAGE.paused THEN PLAY STAGE ELSE PAUSE STAGE
END ON

FOR EACH mark IN "beat"
  TARGET foe = SPAWN(beetle), x = mark.x, y = mark.y + 8, nest = mark
NEXT
FOR EACH mark IN "nest"
  TARGET foe = SPAWN(wasp), x = mark.x, y = mark.y, nest = mark
NEXT
FOR EACH drop IN "dew"
  WAIT RND THEN TWEEN drop, y -= 3 FOR 0.7 EASE "inOutSine" YOYO LOOP
NEXT
FOR EACH thorn IN "thorns"
  thorn.hitwidth = 10: thorn.hitheight = 6
NEXT
MAPOBJECT(map, "crate").body = "dynamic"

' The leaf drifts through the points of the breeze.
DIM across(1 TO COUNT("breeze")), down(1 TO COUNT("breeze"))
FOR EACH mark IN "breeze"
  marks += 1
  across(marks) = mark.x: down(marks) = mark.y
NEXT
TARGET leaf = SPRITE("art/leaf.png"), x = across(1), y = down(1), body = "kinematic"
DRAW leaf, SPLINE$(across(), down()) FOR 2.5 EASE "inOutSine" YOYO LOOP

tally.text = "0"
announce "Dew at dusk"
WAIT 2 THEN TWEEN banner, alpha = 0 FOR 0.5
