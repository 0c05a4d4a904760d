ON KEY "space", p
END ON
'exit: 2
'stderr: PLAYER then says which it was
