TARGET hero = CIRCLE(1)
dot = CIRCLE(1)
SCENE intro
  TWEEN heor, x = 1 FOR 1
END SCENE
PLAY itnro
SUB Nudge
  DRAW dot, "R1"
END SUB
'exit: 2
'stderr: there is no target named 'heor'
'stderr: did you mean 'hero'
'stderr: did you mean 'intro'
'stderr: procedures do not see the module's 'dot'
