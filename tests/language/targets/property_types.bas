TARGET a = CIRCLE(1), color = "tomatoe"
a.x = "left"
'exit: 2
'stderr: property_types.bas:1:31:
'stderr: property_types.bas:2:7:
