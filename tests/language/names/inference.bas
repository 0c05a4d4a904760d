' The first assignment in the text gives the type, wherever the first use is.
TYPE Pair
  a AS INTEGER
END TYPE
DIM p AS Pair, list(2)
DIM SHARED title
GOSUB setup
PRINT greeting; LEN(greeting); copy.a; list(1); title; Shout("hey")
END
setup:
  greeting = "hello" + " there"
  p.a = 4: copy = p
  list(1) = greeting
  SetTitle
RETURN
SUB SetTitle
  title = "/T/"
END SUB
FUNCTION Shout (s$)
  RETURN UCASE$(s$)
END FUNCTION
'> hello there 11  4 hello there/T/HEY
