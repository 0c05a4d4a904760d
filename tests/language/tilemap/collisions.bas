' Only solid tiles collide, and a floor of them is one surface.
TARGET map = TILEMAP(20, 10, 16), tag = "level"
FOR column = 0 TO 19: TILE(map, column, 8) = 1: NEXT
FOR row = 0 TO 9: TILE(map, 15, row) = 1: NEXT

' It lands so that only a sliver is over the next tile, whose side is then the nearest edge.
TARGET slab = BOX(10, 10), x = 43.5, y = 100, vy = 300
TARGET bullet = CIRCLE(1), x = 100, y = 40, vx = 60000, swept = TRUE
TARGET ghost = CIRCLE(1), x = 100, y = 60, vx = 60000
TARGET other_map = TILEMAP("room.txt"), y = 100

ON COLLIDE ANY, map
  PRINT SELF.name; TICK; CONTACT.nx; CONTACT.ny;
  STOP SELF
  SELF.x += CONTACT.nx * CONTACT.depth
  SELF.y += CONTACT.ny * CONTACT.depth
  PRINT ROUND(SELF.x, 4); ROUND(SELF.y, 4)
END ON
ON SEPARATE slab, "level"
  PRINT "clear"; TICK
END ON

WAIT 10 TICKS
STOP ghost
ASSERT NOT TOUCHING(slab, map)
' A tile that appears under something that lies still is a collision too.
TILE(map, 2, 7) = 1
ASSERT TOUCHING(slab, "level")
'> bullet 1 -1  0  239  40
'> slab 5  0 -1  43.5  123
'> clear 6
'> slab 11  1  0  53  123
'> clear 12
