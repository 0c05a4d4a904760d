' Recursive quicksort of an array that is passed as an argument.
DEFLNG A-Z
CONST ITEMS = 100000, ROUNDS = 20
DIM values(1 TO ITEMS)
DIM SHARED seed AS LONG
seed = 42

FOR attempt = 1 TO ROUNDS
  FOR i = 1 TO ITEMS
    values(i) = Rand(1000000)
  NEXT
  QuickSort values(), 1, ITEMS
  FOR i = 1 TO ITEMS STEP 100
    check = (check * 31 + values(i)) MOD 1000003
  NEXT
NEXT
PRINT check

SUB QuickSort (a(), low, high)
  pivot = a((low + high) \ 2)
  i = low: j = high
  DO
    WHILE a(i) < pivot: i = i + 1: WEND
    WHILE a(j) > pivot: j = j - 1: WEND
    IF i <= j THEN
      SWAP a(i), a(j)
      i = i + 1: j = j - 1
    END IF
  LOOP UNTIL i > j
  IF low < j THEN QuickSort a(), low, j
  IF i < high THEN QuickSort a(), i, high
END SUB

FUNCTION Rand& (bound AS LONG)
  seed = (seed * 16807) MOD 2147483647
  Rand& = seed MOD bound
END FUNCTION
