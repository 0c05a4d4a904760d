x = PEEK(1047)
s$ = TAB(3)
'exit: 2
'stderr: PEEK is not supported
'stderr: TAB(3) can only be an item of PRINT
