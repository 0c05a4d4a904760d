' A property is a place like any other.
SUB Twice (v)
  v = v * 2
END SUB
FUNCTION Crate
  RETURN BOX(2, 2)
END FUNCTION
a = Crate: b = Crate
a.x = 5: Twice a.x: SWAP a.x, b.x
READ b.y: DATA 7
b.tag = "one": b.tag += " two": MID$(b.tag, 1) = "s"
PRINT a.x; b.x; b.y; b.tag
'>  0  10  7 sne two
