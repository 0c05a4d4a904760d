TEMPLATE shot = POINT()
one = SPAWN(shot)
two = SPAWN(shot)
SCENE fire
  TWEEN two, x = 1 FOR 1
END SCENE
SAVE fire, "fire.json"
'exit: 1
'stderr: more than one target is named "shot"
