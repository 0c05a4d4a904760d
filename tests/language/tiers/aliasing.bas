' A by-reference parameter sees every change to its argument, however it is made.
DIM SHARED g, list(3)

g = 1: Watch g
list(2) = 1: WatchElement list(2)
v = 1: Both v, v
g = 1: Relay g
k = 1: Bump list(k), k
PRINT list(1); list(2); k
'>  1  2
'>  1  5
'>  1  7
'>  1  2
'>  10  5  2

SUB Watch (p)
  PRINT p;
  g = g + 1
  PRINT p
END SUB

SUB WatchElement (p)
  PRINT p;
  list(2) = 5
  PRINT p
END SUB

SUB Both (reader, writer)
  PRINT reader;
  writer = 7
  PRINT reader
END SUB

SUB Relay (p)
  Watch p
END SUB

' The subscript is read once, before the call.
SUB Bump (element, index)
  index = index + 1
  element = 10
END SUB
