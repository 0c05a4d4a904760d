SCENE blink
  EMIT "on"
END SCENE
PLAY blink LOOP 3
'exit: 1
'stderr: loop_of_nothing.bas:4:
'stderr: no length
