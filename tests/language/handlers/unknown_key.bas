ON KEY "spcae"
END ON
'exit: 1
'stderr: unknown_key.bas:1:
'stderr: "space"
