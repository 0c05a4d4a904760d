TARGET a = BOX(1, 1)
MARK "here"
AT 1 TWEEN a, x = 1 FOR 1
SCENE wrong
  WAIT FOR a
END SCENE
'exit: 2
'stderr: misplaced.bas:2:
'stderr: misplaced.bas:3:
'stderr: misplaced.bas:5:
