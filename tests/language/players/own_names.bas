' The words are not reserved, and --players works without a network.
'args: --players 2
TARGET player = CIRCLE(4), x = 7
playing = 5
PRINT player.x; playing; PLAYERS
'>  7  5  2
