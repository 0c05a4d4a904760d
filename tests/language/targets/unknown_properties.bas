TARGET a = CIRCLE(1), colour = "red"
PRINT a.fuel
'exit: 2
'stderr: unknown_properties.bas:1:23: error:
'stderr: did you mean 'color'
'stderr: PROPERTY fuel
