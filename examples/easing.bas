' A gallery of easings. In each cell a dot tweens to the right at an even pace, and upward with the
' easing, so its pen plots the curve.
STAGE width = 960, height = 440, color = "#10141f", title = "Easings"

CONST ACROSS = 62, RISE = 62

TEMPLATE dot = CIRCLE(4), z = 1

SCENE plot(t AS TARGET, easing$)
  TWEEN t, x += ACROSS FOR 1.5
  WITH TWEEN t, y -= RISE FOR 1.5 EASE easing$
END SCENE

SUB cell(column, row, easing$, ink$)
  x = 18 + column * 86
  y = 96 + row * 140
  DRAW $"C8 BM{x},{y} NU{RISE} R{ACROSS}"
  TARGET label = TEXT(easing$), x = x + ACROSS / 2, y = y + 26, anchory = 0, size = 11, _
    color = "#8b98b0", wrap = 84, align = "center"
  TARGET t = SPAWN(dot), x = x, y = y, color = ink$, pen = ink$, penwidth = 2
  PLAY plot(t, easing$) THEN t.pen = "" THEN WAIT 0.5 THEN t.x = x WITH t.y = y
  THEN PLAY plot(t, easing$) YOYO LOOP
END SUB

cell 0, 0, "linear", "white"
cell 0, 1, "steps(5)", "white"
cell 0, 2, "cubic-bezier(0,1,1,0)", "white"

DATA Sine, "#ff7b72", Quad, "#ffa657", Cubic, "#f2cc60", Quart, "#b8e060", Quint, "#7ee787"
DATA Expo, "#56d4dd", Circ, "#79c0ff", Back, "#a5a0ff", Elastic, "#d2a8ff", Bounce, "#ff9bce"
FOR column = 1 TO 10
  READ family$, ink$
  cell column, 0, "in" + family$, ink$
  cell column, 1, "out" + family$, ink$
  cell column, 2, "inOut" + family$, ink$
NEXT
