' A tour of DRAW. Each card gives a path, and an arrow with a pen follows it.
STAGE width = 800, height = 450, color = "#10141f", title = "A tour of DRAW"

TEMPLATE arrow = POLYGON("M+14,5 M-14,5 E5"), z = 1

' Title, colour, where the pen starts from the middle of the card, and the path.
DATA "Straight lines",  "#ff7b72", -40, 45, "U55 E40 F40 D55 L80"
DATA "Moves by offset", "#ffa657", -50, -12, "M+100,0 M-81,59 M+31,-95 M+31,95 M-81,-59"
DATA "B jumps, N returns", "#f2cc60", -50, 40, "U80 R40 D80 U40 L40 BR75 NU40 NE30 NR30 NF30 D40"
DATA "TA turns, S scales", "#7ee787", -5, 15, "R30 TA90 S6 R30 TA180 S9 R30 TA270 S11 R30"
DATA "Q bends once", "#56d4dd", -75, 0, "Q25,-90,50,0 Q25,90,50,0 Q25,-90,50,0"
DATA "V bends twice", "#79c0ff", 0, 45, "V-110,-70,-30,-125,0,-70 V30,-55,110,0,0,70"
DATA "O goes round", "#d2a8ff", 0, -48, "O0,48,360 O0,24,180 O0,24,-180"
DATA "C changes colour", "white", -66, 36, "C12 R33 U24 C14 R33 U24 C10 R33 U24 C11 R33"

FOR card = 0 TO 7
  READ title$, ink$, dx, dy, path$
  x = 103 + (card MOD 4) * 198
  y = 95 + (card \ 4) * 220

  ' Without a target, DRAW paints on the backdrop at once.
  DRAW $"C8 BM{x - 94},{y - 86} R188 D212 L188 U212"
  TARGET label = TEXT(title$), x = x, y = y + 74, size = 15, color = ink$
  TARGET source = TEXT(path$), x = x, y = y + 88, anchory = 0, size = 11, color = "#8b98b0", _
    wrap = 176, align = "center"

  TARGET nib = SPAWN(arrow), x = x + dx, y = y + dy - 12, alpha = 0, pen = ink$, penwidth = 2
  WAIT 0.4
  TWEEN nib, alpha = 1 FOR 0.2 THEN DRAW nib, path$ FOR 2.5 EASE "inOutSine" FACING
  THEN TWEEN nib, scale = 0 FOR 0.3 EASE "inBack"
NEXT
