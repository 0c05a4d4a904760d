' Dijkstra's shortest paths, with a binary heap of records.
DEFLNG A-Z
TYPE Road
  town AS LONG
  miles AS LONG
END TYPE

CONST TOWNS = 5000, EXITS = 5, TRIPS = 130, FAR = 1000000000
DIM SHARED roads(1 TO TOWNS, 1 TO EXITS) AS Road, best(1 TO TOWNS)
DIM SHARED heap(1 TO TOWNS * EXITS) AS Road, heapSize
DIM SHARED seed AS LONG
seed = 42

FOR t = 1 TO TOWNS
  FOR e = 1 TO EXITS
    roads(t, e).town = Rand(TOWNS) + 1
    roads(t, e).miles = Rand(100) + 1
  NEXT
NEXT

FOR trip = 1 TO TRIPS
  Explore trip
  FOR t = 1 TO TOWNS
    IF best(t) < FAR THEN total = total + best(t)
  NEXT
NEXT
PRINT total

SUB Explore (home)
  FOR t = 1 TO TOWNS: best(t) = FAR: NEXT
  best(home) = 0
  Enqueue home, 0
  DO WHILE heapSize > 0
    Dequeue town, miles
    IF miles = best(town) THEN
      FOR e = 1 TO EXITS
        goal = roads(town, e).town
        further = miles + roads(town, e).miles
        IF further < best(goal) THEN
          best(goal) = further
          Enqueue goal, further
        END IF
      NEXT
    END IF
  LOOP
END SUB

SUB Enqueue (town, miles)
  heapSize = heapSize + 1
  i = heapSize
  DO WHILE i > 1
    IF heap(i \ 2).miles <= miles THEN EXIT DO
    heap(i) = heap(i \ 2)
    i = i \ 2
  LOOP
  heap(i).town = town
  heap(i).miles = miles
END SUB

SUB Dequeue (town, miles)
  DIM last AS Road
  town = heap(1).town
  miles = heap(1).miles
  last = heap(heapSize)
  heapSize = heapSize - 1
  i = 1
  DO WHILE i * 2 <= heapSize
    child = i * 2
    IF child < heapSize THEN
      IF heap(child + 1).miles < heap(child).miles THEN child = child + 1
    END IF
    IF last.miles <= heap(child).miles THEN EXIT DO
    heap(i) = heap(child)
    i = child
  LOOP
  heap(i) = last
END SUB

FUNCTION Rand& (bound AS LONG)
  seed = (seed * 16807) MOD 2147483647
  Rand& = seed MOD bound
END FUNCTION
