' A body turns about its centre of mass, wherever its anchor is. Copies of a template are bodies too.
STAGE gravity = 0
TEMPLATE plank = BOX(40, 10), anchorx = 0, spin = 180, body = "dynamic"
copy = SPAWN(plank)
WAIT 1
PRINT ROUND(copy.x, 6); ROUND(copy.y, 6); plank.heading
END
'>  40  0  0
