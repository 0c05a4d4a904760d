' GET and PUT move a whole array, with its first subscript changing fastest.
TYPE Pet
  title AS STRING * 3
  legs AS INTEGER
END TYPE
DIM grid(1 TO 2, -1 TO 1) AS INTEGER, flat(5) AS INTEGER, pets(1) AS Pet, copies(1) AS Pet
FOR i = 1 TO 2: FOR j = -1 TO 1: grid(i, j) = i * 10 + j: NEXT j, i
pets(1).title = "ant": pets(1).legs = 6
OPEN "arrays.bin" FOR BINARY AS #1
PUT #1, , grid()
PUT #1, , pets()
Load flat()
GET #1, , copies()
FOR i = 0 TO 5: PRINT flat(i);: NEXT
PRINT copies(1).title; copies(1).legs; LOF(1)
'>  9  19  10  20  11  21 ant 6  22

SUB Load (values() AS INTEGER)
  GET #1, 1, values()
END SUB
