TYPE Boat
  crew AS INTEGER
END TYPE
DIM ship AS Boat
TARGET hero = CIRCLE(3)
hreo.x = 4
shpi.crew = 2
PRINT ghost.y
SUB Nudge (t)
  t.x = 1
END SUB
'exit: 2
'stderr: dotted_names.bas:6:1: error: there is no target named 'hreo'
'stderr: dotted_names.bas:7:1: warning: there is no record named 'shpi'
'stderr: dotted_names.bas:8:7: error: there is no target named 'ghost'
'stderr: t AS TARGET
