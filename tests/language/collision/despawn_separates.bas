' Despawning separates what had been delivered, and nothing else.
TARGET hero = CIRCLE(10)
TARGET rug = BOX(40, 40)
TARGET mine = CIRCLE(2), x = 100
TARGET coin = CIRCLE(2), x = -100
WAIT 2 TICKS
mine.x = 5
coin.x = -5
rug.collides = TRUE
ON COLLIDE hero, ANY
  PRINT $"{TICK} meets {OTHER.name}"
  IF OTHER = mine THEN DESPAWN hero
END ON
ON SEPARATE hero, ANY
  PRINT $"{TICK} leaves {OTHER.name}"
END ON
'> 1 meets rug
'> 3 meets mine
'> 3 leaves rug
'> 3 leaves mine
