' Small procedures, records and recursion.
CONST size = 20000
TYPE Pair
  low AS LONG
  high AS LONG
END TYPE
FUNCTION Divisor& (a&, b&)
  IF b& = 0 THEN RETURN a&
  RETURN Divisor&(b&, a& MOD b&)
END FUNCTION
FUNCTION Larger& (a&, b&)
  IF a& > b& THEN RETURN a&
  RETURN b&
END FUNCTION
SUB Widen (range AS Pair, value&)
  range.low = -Larger&(-range.low, -value&)
  range.high = Larger&(range.high, value&)
END SUB
DIM seen AS Pair
FOR i& = 1 TO size
  Widen seen, Divisor&(i&, 5040)
  FOR j& = 1 TO 1000
    Widen seen, (i& XOR j&) - 500
  NEXT
NEXT
PRINT seen.low; seen.high
