TARGET a = BOX(1, 1)
SCENE lull
  WAIT 1
END SCENE
TWEEN a, x = 1
TWEEN a, x = 1 FOR 1 EASE "outQaud"
TWEEN a, visible = FALSE FOR 1
TWEEN a, color += 1 FOR 1
DRAW a, "R1" FOR 1 SPEED 2
PLAY lull SPEED 0
PLAY lull ONWARD
DRAW "R10 U5 W2"
'exit: 2
'stderr: wrong_clauses.bas:5:
'stderr: outQuad
'stderr: wrong_clauses.bas:7:10:
'stderr: wrong_clauses.bas:8:10:
'stderr: wrong_clauses.bas:9:20:
'stderr: wrong_clauses.bas:10:17:
'stderr: wrong_clauses.bas:11:11:
'stderr: wrong_clauses.bas:12:14:
