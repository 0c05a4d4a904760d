TARGET e = EMITTER(), life = 9, variety = 0
SCENE show
  BURST e, 10
  TWEEN e, speed = 300, endcolor = "red" TO "blue", spread = 20 FOR 1 THEN BURST e, 5
END SCENE
PLAY show
WAIT FOR show
PRINT PARTICLES(e); e.speed; e.endcolor
'>  15  300 #0000ff
