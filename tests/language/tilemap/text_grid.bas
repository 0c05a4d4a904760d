' A character is a cell. How the file was saved makes no difference.
SUB Show (map AS TARGET)
  FOR row = 0 TO map.rows - 1
    FOR column = 0 TO map.columns - 1
      PRINT TILE(map, column, row);
    NEXT
    PRINT
  NEXT
END SUB

TARGET room = TILEMAP("room.txt")
PRINT room.columns; room.rows; room.tilewidth; room.tileheight; room.width; room.height
Show room
TARGET saved = TILEMAP("room_windows.txt", 10, 20), x = 100, y = 50, scale = 2
ASSERT saved.columns = 8 AND saved.rows = 4 AND saved.width = 80 AND saved.height = 80
FOR row = -1 TO 4
  FOR column = -1 TO 8
    ASSERT TILE(saved, column, row) = TILE(room, column, row)
  NEXT
NEXT
PRINT TILEX(saved, 1); TILEY(saved, 1); TILECOLUMN(saved, 120); TILEROW(saved, 49)
Show TILEMAP("numbers.csv")
Show TILEMAP("numbers.txt")

ASSERT SOLID(room, 2, 1) AND SOLID(room, "o") AND NOT SOLID(room, 1, 1) AND NOT SOLID(room, -1, 0)
SOLID(room, "o1") = FALSE
ASSERT NOT SOLID(room, 2, 1) AND NOT SOLID(room, 5, 1) AND SOLID(room, 6, 1) AND SOLID(saved, 2, 1)
TILE(room, 1, 1) = "#"
TILE(room, 0, 0) = 0
ASSERT TILE(room, 1, 1) = ASC("#") AND SOLID(room, 1, 1) AND NOT SOLID(room, 0, 0)

TARGET drawn = TILEMAP("room.txt", 18, "sets/hills.png", "#o")
ASSERT drawn.height = 72 AND TILE(drawn, 2, 1) = ASC("o")

' A copy has tiles of its own.
TARGET copy = SPAWN(room)
TILE(copy, 1, 1) = 0
TILE(room, 3, 1) = 9
ASSERT SOLID(room, 1, 1) AND NOT SOLID(copy, 1, 1) AND TILE(copy, 3, 1) = 0
'>  8  4  16  16  128  64
'>  35  0  0  0  0  0  0  35
'>  35  0  111  0  0  1  2  35
'>  35  0  0  0  0  0  0  0
'>  35  35  35  35  35  35  35  35
'>  130  110  1 -1
'>  0  12  0
'>  3  0  400
'>  0  12  0
'>  3  0  400
