' Commas, TAB and SPC on a screen of 80 columns.
PRINT "a", 1, , "b"
'> a              1                          b
PRINT "thirteen wide", "fourteen wide!", "x"
'> thirteen wide fourteen wide!              x
FOR i = 1 TO 7: PRINT i,: NEXT: PRINT
'>  1             2             3             4             5
'>  6             7
PRINT "日本", "x"
'> 日本            x
PRINT TAB(3); "a"; TAB(4); "b"; TAB(2); "c"; TAB(0); "d"; TAB(-5); "e"; TAB(83); "f"
'>   ab
'>  c
'> d
'> e f
PRINT "a"; SPC(0); "b"; SPC(-1); "c"; SPC(2); "d"; SPC(81); "e"; SPC(2)
PRINT "f"
'> abc  d e  f
PRINT "a"; Noisy; "c"
'> ab 1 c

FUNCTION Noisy
  PRINT "b";
  Noisy = 1
END FUNCTION
