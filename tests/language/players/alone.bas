' A game for several also runs for one. Only a number that no player could have is an error.
PRINT PLAYERS; PLAYING(1); PLAYING(2); KEY("left", 2); MOUSE.x(2)
PRINT KEY("left", 0)
'>  1 -1  0  0  0
'exit: 1
'stderr: there is no player 0
