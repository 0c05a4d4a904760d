' A rover drives to wherever you click, in a world larger than the window. Z zooms out and back.
STAGE color = "#7a3f26", title = "Rover"

TARGET land = BOX(2000, 1200), anchorx = 0, anchory = 0, visible = FALSE
FOR i = 1 TO 140
  TARGET rock = CIRCLE(4 + RND * 12), x = RND * 2000, y = RND * 1200, color = "#542a19", tag = "rock"
NEXT
FOR i = 1 TO 40
  TARGET haze = CIRCLE(40 + RND * 60), x = RND * 3000, y = RND * 1800, color = "#ffd9b0", _
    alpha = 0.08, parallax = 1.5, z = 2
NEXT

TARGET rover = POLYGON("R24 F8 G8 L24"), x = 500, y = 400, color = "#f0f4ff", pen = "#63321e", _
  penwidth = 10, z = 1
TARGET readout = TEXT(""), x = 12, y = 16, anchorx = 0, fixed = TRUE, z = 9

CAMERA.follow = rover
CAMERA.smoothing = 0.4
CAMERA.bounds = land

SUB drive(x, y)
  DRAW rover, $"M{CINT(x)},{CINT(y)}" SPEED 170 FACING EASE "inOutSine"
END SUB

ON KEY "mouse:left"
  drive MOUSE.x, MOUSE.y
END ON

ON KEY "z"
  TWEEN CAMERA, zoom = 0.4 FOR 0.8 EASE "inOutCubic" YOYO
END ON

ON COLLIDE rover, "rock"
  SHAKE OTHER.radius / 2, 0.3
END ON

ON TICK
  readout.text = $"East {CINT(rover.x)}   South {CINT(rover.y)}"
END ON

DRAW rover, "Q500,-200,700,200 Q100,300,-300,300" SPEED 170 FACING
