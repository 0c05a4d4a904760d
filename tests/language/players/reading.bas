' Each reading can name a player, and is player 1's if it does not.
'args: --replay two.replay
WAIT
PRINT PLAYERS; KEY("left"); KEY("left", 1); KEY("left", 2); KEY("left", 3)
p = 2
PRINT PRESSED("left", p); AXIS("pad:x"); AXIS("pad:x", p); MOUSE.x; MOUSE.x(p); MOUSE(p).y
WAIT
PRINT RELEASED("space"); RELEASED("space", 2)
'>  3  0  0 -1  0
'> -1  0 -.5  0  10  20
'>  0 -1
