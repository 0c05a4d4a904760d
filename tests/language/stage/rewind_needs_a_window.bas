WAIT 1
REWIND 0.5
'exit: 1
'stderr: REPL
