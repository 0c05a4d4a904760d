' Each fault can be trapped, and a map that fails leaves no target behind.
PROPERTY label
ON ERROR GOTO report
TARGET map = TILEMAP(3, 2)
TILE(map, 3, 0) = 1
TILE(map, 0, 0) = -1
PRINT TILE(map, 0, 0, 1)
PRINT TILE(CIRCLE(1), 0, 0)
map = TILEMAP("missing.tmj")
map = TILEMAP("../outside.tmj")
map = TILEMAP("level.tmj", 32)
map = TILEMAP(0, 5)
map = TILEMAP("level.tmj")
ASSERT COUNT("the_things") = 0 AND map.columns = 3 AND map.label = 0
ON ERROR GOTO 0
map = TILEMAP("level.tmj")

report:
PRINT ERR;
RESUME NEXT
'>  9  5  9  13  53  70  5  5  13
'exit: 1
'stderr: level.tmj, layer "the things", object "door", property "label": the program's PROPERTY holds a number
