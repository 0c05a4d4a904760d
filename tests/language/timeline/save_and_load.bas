TARGET a = POINT()
SCENE hop (t AS TARGET)
  TWEEN t, y -= 8 FOR 4 TICKS EASE "outQuad" YOYO
END SCENE
SCENE show
  DRAW a, "R30" FOR 1 / 7 WITH TWEEN a, color = "red" TO "blue" FOR .1
  MARK "hop"
  PLAY hop(a) LOOP 2 SPEED 2
  a.visible = FALSE
  EMIT "said", "a " + CHR$(34) + "quote" + CHR$(34) + " \ é"
  EMIT "gone", a
END SCENE
ON "said", words$
  PRINT words$
END ON
ON "gone", who AS TARGET
  PRINT who.name; TICK; a.x; a.y; a.visible; a.color
END ON
SAVE show, "show.json"
copy = TIMELINE("show.json")
ASSERT copy.duration = show.duration
SEEK copy, "hop"
PRINT a.x
SEEK copy, 0
PLAY copy
'>  30
'> a "quote" \ é
'> a 17  30  0  0 #0000ff
