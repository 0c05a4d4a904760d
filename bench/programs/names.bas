' Merge sort of an array of strings.
DEFINT A-Z
CONST PEOPLE = 20000, ROUNDS = 24
DIM SHARED person$(1 TO PEOPLE), spare$(1 TO PEOPLE)
DIM SHARED seed AS LONG
seed = 42

FOR attempt = 1 TO ROUNDS
  FOR i = 1 TO PEOPLE
    n$ = CHR$(65 + Rand&(26))
    FOR j = 1 TO 3 + Rand&(6)
      n$ = n$ + CHR$(97 + Rand&(26))
    NEXT
    person$(i) = n$
  NEXT
  MergeSort 1, PEOPLE
  total& = total& + LEN(person$(attempt * 100)) + ASC(RIGHT$(person$(PEOPLE \ 2), 1))
NEXT
PRINT total&; person$(1); " "; person$(PEOPLE)

SUB MergeSort (low, high)
  IF low >= high THEN EXIT SUB
  middle = (low + high) \ 2
  MergeSort low, middle
  MergeSort middle + 1, high
  i = low: j = middle + 1
  FOR k = low TO high
    IF j > high THEN
      spare$(k) = person$(i): i = i + 1
    ELSEIF i > middle THEN
      spare$(k) = person$(j): j = j + 1
    ELSEIF person$(i) <= person$(j) THEN
      spare$(k) = person$(i): i = i + 1
    ELSE
      spare$(k) = person$(j): j = j + 1
    END IF
  NEXT
  FOR k = low TO high
    person$(k) = spare$(k)
  NEXT
END SUB

FUNCTION Rand& (bound AS LONG)
  seed = (seed * 16807) MOD 2147483647
  Rand& = seed MOD bound
END FUNCTION
