x = PEEK(1047)
s$ = TAB(3)
IF PLAY(0) < 3 THEN END
'exit: 2
'stderr: PEEK is not supported
'stderr: TAB(3) can only be an item of PRINT
'stderr: PLAY is not supported
