' Records in a random file have QBasic's layout.
TYPE Spot
  x AS INTEGER
  y AS LONG
END TYPE
TYPE Pet
  title AS STRING * 5
  price AS SINGLE
  weight AS DOUBLE
  route(1 TO 2) AS Spot
END TYPE
TYPE Raw
  bytes AS STRING * 3
END TYPE
DIM a AS Pet, b AS Pet, start AS Raw
a.title = "Zoë": a.price = 19.99: a.weight = .1: a.route(2).x = -2: a.route(2).y = 70000
OPEN "pets.dat" FOR RANDOM AS #1 LEN = LEN(a)
PRINT LEN(a); EOF(1); LOC(1); SEEK(1)
'>  29 -1  0  1
PUT #1, 3, a
GET #1, 3, b
PRINT "["; b.title; "]"; b.price; b.weight; b.route(2).x; b.route(2).y; LOF(1); LOC(1); EOF(1)
'> [Zoë  ] 19.99  .1 -2  70000  87  3  0
GET #1, , b
PRINT b.price; EOF(1); SEEK(1)
'>  0 -1  5
note$ = "any length": PUT #1, 1, note$
GET #1, 1, copy$: GET #1, 1, size%
PRINT copy$; size%
'> any length 10
LSET start = a
PRINT start.bytes
'> Zoë
