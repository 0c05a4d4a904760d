TARGET a = BOX(1, 1)
SCENE wrong
  goal = 50
  TWEEN a, x = goal FOR 1
END SCENE
'exit: 2
'stderr: layout_reads_a_call.bas:4:
'stderr: 'goal'
