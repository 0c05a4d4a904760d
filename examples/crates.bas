' A cannon against a pyramid of crates. It fires by itself, or at the pointer when you click.
STAGE color = "#161b29", title = "Crates"

TARGET ground = BOX(640, 30), x = 320, y = 345, body = "static", color = "#39445e"
TARGET ramp = POLYGON("R90 U40"), x = 595, y = 310, body = "static", color = "#39445e"
TARGET cannon = BOX(44, 14), x = 40, y = 300, anchorx = 0.2, color = "#8b98b0", z = 1
TEMPLATE crate = BOX(20, 20), body = "dynamic", tag = "loose"
TEMPLATE shot = CIRCLE(9), body = "dynamic", mass = 6, bounce = 0.3, tag = "loose", color = "#ffd166"

FOR row = 0 TO 7
  FOR column = 0 TO 7 - row
    TARGET c = SPAWN(crate), x = 360 + 22 * column + 11 * row, y = 320 - 20 * row
    c.color = RGB(200 + row * 7, 110 + row * 14, 70 + column * 10)
  NEXT
NEXT

' A kinematic body goes where its steps take it, and carries what is on it.
TARGET lift = BOX(80, 10), x = 120, y = 110, body = "kinematic", friction = 1, color = "#5bc0be"
FOR i = 1 TO 3
  TARGET c = SPAWN(crate), x = lift.x, y = 115 - 20 * i, color = "#9ad1d4"
NEXT
START Shuttle

SUB Shuttle
  DO
    TWEEN lift, x = 260, y = 140 FOR 2.5 EASE "inOutSine" THEN TWEEN lift, x = 120, y = 110 FOR 2.5 EASE "inOutSine"
    WAIT FOR lift
  LOOP
END SUB

SUB Fire (heading)
  cannon.heading = heading
  TARGET ball = SPAWN(shot), x = cannon.x, y = cannon.y
  PUSH ball, 5000 * COS(heading * PI / 180), 5000 * SIN(heading * PI / 180)
END SUB

ON KEY "mouse:left"
  Fire ATAN2(MOUSE.y - cannon.y, MOUSE.x - cannon.x) * 180 / PI
END ON

DO
  WAIT 2
  Fire RANDOM(-30, -12)
  FOR EACH e IN "loose"
    IF e.y > 400 THEN DESPAWN e
  NEXT
LOOP
