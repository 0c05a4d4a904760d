' Rockets with trails of sparks, over a bonfire. Click to set off another.
STAGE color = "#070818", title = "Fireworks"
DATA "#ff5f8f", "#59c8ff", "#ffd34d", "#7dff9b", "#c58bff"
DIM SHARED inks$(4)
FOR i = 0 TO 4: READ inks$(i): NEXT

TARGET hill = POLYGON("Q320,-70,640,0"), x = 320, y = 360, anchory = 1, color = "#10142b"
TARGET smoke = EMITTER(), x = 320, y = 300, rate = 14, life = 4, heading = -75, spread = 25, _
  speed = 45, size = 12, endsize = 60, color = "#5a5570", alpha = 0.2
TARGET fire = EMITTER(), x = 320, y = 326, width = 26, rate = 130, life = 1.2, heading = -90, _
  spread = 25, speed = 40, gravity = -90, size = 13, color = "#7a3a10", endcolor = "#801010", _
  glow = TRUE

TEMPLATE rocket = EMITTER(), y = 350, rate = 140, life = 0.5, speed = 15, size = 4, _
  color = "#ffe9b0", endcolor = "#ff6a00", glow = TRUE
TEMPLATE shell = EMITTER(), life = 2, speed = 260, drag = 2.4, gravity = 70, size = 3, _
  endsize = 1.5, variety = 0.85, glow = TRUE

SUB launch(x, y)
  TARGET r = SPAWN(rocket), x = (x + 320) / 2
  TWEEN r, x = x, y = y FOR 1 EASE "outQuad"
  WAIT FOR r
  TARGET s = SPAWN(shell), x = x, y = y, color = inks$(RANDOM(0, 4)), endcolor = "#ff8040"
  BURST s, 600
  ' The particles outlive their emitters.
  DESPAWN r
  DESPAWN s
END SUB

ON KEY "mouse:left"
  launch MOUSE.x, MOUSE.y
END ON

DO
  START launch(RANDOM(100, 540), RANDOM(70, 170))
  WAIT 0.3 + RND * 0.6
LOOP
