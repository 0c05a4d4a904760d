TARGET a = BOX(4, 6)
PRINT a.x; a.y; a.anchorx; a.heading; a.vx; a.scale; a.alpha; a.width; a.height; a.visible; a.z
PRINT a.color; " "; a.name; " ["; a.tag; "]"; a.parent = NOTHING; a.collides; a.swept
TARGET dot = POINT()
PRINT dot.collides
a.color = "#f80": PRINT a.color
a.color = RGB(1, 2, 300): PRINT a.color
'>  0  0  .5  0  0  1  1  4  6 -1  0
'> #ffffff a []-1 -1  0
'>  0
'> #ff8800
'> #0102ff
