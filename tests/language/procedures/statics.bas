SUB Count
  STATIC calls, seen(3), start AS INTEGER = 100
  DIM fresh(3)
  calls += 1: seen(1) += 2: start += 1: fresh(1) += 1: plain += 1
  PRINT calls; seen(1); start; fresh(1); plain
END SUB
FUNCTION NextId STATIC
  id = id + 1
  NextId = id
END FUNCTION
Count
Count
PRINT NextId; NextId
'>  1  2  101  1  1
'>  2  4  102  1  1
'>  1  2
