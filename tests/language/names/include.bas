INCLUDE "include_part.bas"
PRINT Twice(BASIS)
'>  42
