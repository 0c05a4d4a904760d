' A binary search tree in an array of records, grown and walked by recursion.
DEFLNG A-Z
TYPE Node
  value AS LONG
  lower AS LONG
  higher AS LONG
END TYPE

CONST ITEMS = 20000, ROUNDS = 40
DIM SHARED nodes(1 TO ITEMS) AS Node, used
DIM SHARED seed AS LONG
seed = 42

FOR attempt = 1 TO ROUNDS
  used = 0: root = 0
  FOR i = 1 TO ITEMS
    Insert root, Rand(100000)
  NEXT
  total = total + Weight(root, 1)
NEXT
PRINT total

SUB Insert (link, value)
  IF link = 0 THEN
    used = used + 1
    nodes(used).value = value
    nodes(used).lower = 0
    nodes(used).higher = 0
    link = used
  ELSEIF value < nodes(link).value THEN
    Insert nodes(link).lower, value
  ELSEIF value > nodes(link).value THEN
    Insert nodes(link).higher, value
  END IF
END SUB

FUNCTION Weight (n, depth)
  IF n = 0 THEN EXIT FUNCTION
  Weight = depth + Weight(nodes(n).lower, depth + 1) + Weight(nodes(n).higher, depth + 1)
END FUNCTION

FUNCTION Rand& (bound AS LONG)
  seed = (seed * 16807) MOD 2147483647
  Rand& = seed MOD bound
END FUNCTION
