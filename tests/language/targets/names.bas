DIM grid(2, 2) AS TARGET
TARGET grid(1, 2) = POINT()
TARGET Hero = BOX(8, 2), x = hero.width * 2
TARGET other = POINT(), name = "own"
plain = CIRCLE(1)
PRINT grid(1, 2).name; " "; hero.name; hero.x; other.name; " ["; plain.name; "]"
'> grid(1,2) Hero 16 own []
