' A cutscene with dialogue. Escape or space skips it: FINISH leaves every target where the scene
' would have left it, and still makes the calls that the game depends on.
STAGE color = "#0b1026", title = "The lighthouse"
ACTION "skip", "escape", "space", "pad:start"
PROPERTY line$, letters

' ---- The set

FOR i = 1 TO 70
  TARGET star = CIRCLE(0.5 + RND), x = RND * 640, y = RND * 215, alpha = 0.3 + RND * 0.7
  TWEEN star, alpha = 0.2 FOR 1 + RND * 2 EASE "inOutSine" YOYO LOOP
NEXT
TARGET moon = CIRCLE(22), x = 110, y = 100, color = "#f4efd0"
TARGET sea = BOX(640, 140), x = 320, y = 290, color = "#12305a"
TARGET ship = POLYGON("R18 U26 M+18,22 L15 D4 R23 G8 L28"), x = 700, y = 216, color = "#c9d4ee"
TARGET shore = POLYGON("R520 Q50,0,70,50 D60 L590"), anchorx = 0, anchory = 0, y = 250, color = "#1d2b33"

TARGET tower = POLYGON("M+10,-130 R28 M+10,130"), x = 470, y = 250, anchory = 1, color = "#d9dde8"
TARGET stripe = POLYGON("M+2,-26 R35 M+2,26"), parent = tower, y = -72, color = "#c2473f"
TARGET roof = POLYGON("E19 F19"), parent = tower, y = -158, color = "#c2473f"
TARGET lamp = BOX(20, 19), parent = tower, y = -139, color = "#39415c"
TARGET beam = POLYGON("M+900,-50 D100"), parent = lamp, anchorx = 0, color = "#ffe9a0", alpha = 0

TARGET keeper = SPRITE("art/folk.png", 16, 16), x = 420, y = 250, anchory = 1, scale = 3, frame = 4
TARGET robot = SPRITE("art/folk.png", 16, 16), x = -30, y = 250, anchory = 1, scale = 3
TARGET spark = CIRCLE(4), x = 345, y = 215, color = "#ffe9a0", scale = 0

TARGET panel = BOX(560, 62), x = 320, y = 314, color = "#05070f", alpha = 0
TARGET speaker = TEXT(""), parent = panel, x = -266, y = -17, anchorx = 0, size = 12
TARGET speech = TEXT(""), parent = panel, x = -266, y = -6, anchorx = 0, anchory = 0, size = 15, wrap = 532
TARGET hint = TEXT("Esc skips"), x = 630, y = 14, anchorx = 1, size = 11, alpha = 0.5
TARGET curtain = BOX(640, 360), x = 320, y = 180, color = "black"
TARGET heading = TEXT("THE LIGHTHOUSE"), x = 320, y = 305, size = 30, color = "#ffe9a0", alpha = 0

' ---- The script

' The typewriter is a tween of a property of our own, so it can be skipped or sought like any other.
SCENE say(who$, ink$, words$)
  speaker.text = who$ WITH speaker.color = ink$ WITH speech.line$ = words$
  TWEEN speech, letters = 0 TO LEN(words$) FOR LEN(words$) / 35
  WAIT 1.2
END SCENE

ON TICK
  speech.text = LEFT$(speech.line$, speech.letters)
END ON

SCENE opening
  TWEEN curtain, alpha = 0 FOR 1.5
  WITH DRAW robot, "R360" SPEED 130
  WITH TWEEN robot, frame = 0 TO 3.99 FOR 0.45 LOOP 6
  robot.frame = 0
  TWEEN panel, alpha = 0.92 FOR 0.3
  PLAY say("KEEPER", "#ffa657", "The lamp is out, and the mail boat is due within the hour.")
  PLAY say("BOLT", "#79c0ff", "Stand back. I have been saving this since Tuesday.")

  TWEEN spark, scale = 1.5 FOR 0.4 EASE "outBack"
  WITH DRAW robot, "U18" FOR 0.2 EASE "outQuad" YOYO
  DRAW spark, "Q10,-170,125,-104" FOR 1 EASE "inOutSine"
  TWEEN spark, scale = 12, alpha = 0 FOR 0.5 EASE "outQuad"
  WITH TWEEN lamp, color = "#ffe9a0" FOR 0.2
  WITH TWEEN beam, alpha = 0.3 FOR 0.6
  WITH EMIT "lamp:lit"

  PLAY say("KEEPER", "#ffa657", "There she is! Put the kettle on, Bolt.")
  WITH DRAW ship, "L125" FOR 3 EASE "outSine"
  TWEEN panel, alpha = 0 FOR 0.3 WITH TWEEN hint, alpha = 0 FOR 0.3
END SCENE

ON "lamp:lit"
  TWEEN beam, scalex = -1 FOR 3 EASE "inOutSine" YOYO LOOP
END ON

ON KEY "skip" WHILE opening.playing
  FINISH opening
END ON

PLAY opening
WAIT FOR opening
TWEEN heading, alpha = 1, y = 320 TO 305 FOR 1 EASE "outCubic"
