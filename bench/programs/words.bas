' Splits a text into words and counts each in a hash table. Lua uses its own tables.
DEFLNG A-Z
CONST WORDS = 20000, PASSES = 180, SLOTS = 8191
DIM SHARED entry$(SLOTS - 1), tally(SLOTS - 1), distinct
DIM SHARED seed AS LONG
seed = 42

FOR i = 1 TO WORDS
  FOR j = 0 TO Rand(3)
    prose$ = prose$ + MID$("kaloMirenutaSovibeduPagoli", Rand(13) * 2 + 1, 2)
  NEXT
  IF Rand(8) = 0 THEN prose$ = prose$ + ". " ELSE prose$ = prose$ + " "
NEXT

FOR pass = 1 TO PASSES
  start = 0
  FOR i = 1 TO LEN(prose$)
    c$ = MID$(prose$, i, 1)
    IF (c$ >= "a" AND c$ <= "z") OR (c$ >= "A" AND c$ <= "Z") THEN
      IF start = 0 THEN start = i
    ELSEIF start > 0 THEN
      Note LCASE$(MID$(prose$, start, i - start))
      start = 0
    END IF
  NEXT
NEXT

FOR i = 0 TO SLOTS - 1
  check = check + tally(i) * LEN(entry$(i))
NEXT
PRINT distinct; check

SUB Note (word$)
  FOR i = 1 TO LEN(word$)
    h = (h * 31 + ASC(MID$(word$, i, 1))) MOD SLOTS
  NEXT
  DO WHILE entry$(h) <> word$
    IF entry$(h) = "" THEN
      entry$(h) = word$
      distinct = distinct + 1
    ELSE
      h = (h + 1) MOD SLOTS
    END IF
  LOOP
  tally(h) = tally(h) + 1
END SUB

FUNCTION Rand& (bound AS LONG)
  seed = (seed * 16807) MOD 2147483647
  Rand& = seed MOD bound
END FUNCTION
