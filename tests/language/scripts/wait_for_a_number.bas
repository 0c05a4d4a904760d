WAIT FOR 2
'exit: 2
'stderr: 'WAIT 2'
