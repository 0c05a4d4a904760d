' Tiled 1.8 saved one map in each of these ways, with its tileset embedded, as XML and as JSON.
TARGET level = TILEMAP("level.tmj")
DATA level.tmx, base64.tmj, zlib.tmj, gzip.tmj, zstd.tmj
FOR i = 1 TO 5
  READ file$
  TARGET same = TILEMAP(file$)
  FOR row = 0 TO 4
    FOR column = 0 TO 7
      ASSERT SOLID(same, column, row) = SOLID(level, column, row), file$
      FOR layer = 0 TO 2
        ASSERT TILE(same, column, row, layer) = TILE(level, column, row, layer), file$
      NEXT
    NEXT
  NEXT
  ASSERT TILECLASS$(same, 9) = "spikes" AND TILEPROPERTY(same, 9, "Damage") = 1.5, file$
  ASSERT TILEPROPERTY$(same, 9, "sound") = "ouch" AND TILEPROPERTY(same, 1, "damage") = 0, file$
NEXT

' Flips are no part of a tile's number, and TILE means the first layer with anything solid.
PRINT TILE(level, 7, 0, "Flags"); TILE(level, 6, 3); TILE(level, 6, 3, "wall")
PRINT SOLID(level, 0, 2); SOLID(level, 3, 3); SOLID(level, 6, 3); SOLID(level, 1, 1)
SOLID(level, "spikes") = TRUE
SOLID(level, "brick") = FALSE
PRINT SOLID(level, 0, 2); SOLID(level, 3, 3)
SOLID(level, "ground") = FALSE
ASSERT NOT SOLID(level, 0, 4)
TILE(level, 1, 1, "wall") = 2
ASSERT SOLID(level, 1, 1)

TARGET wide = TILEMAP("infinite.tmj"), x = 1000
PRINT wide.columns; wide.rows; TILE(wide, -1, -1); TILE(wide, 31, 15); TILEX(wide, -1)
TARGET probe = CIRCLE(2), x = 992, y = -8
ASSERT TOUCHING(probe, wide)
'>  8  3  11
'> -1  0 -1  0
'>  0 -1
'>  48  32  1  4  992
