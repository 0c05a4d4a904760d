FUNCTION Label$ (label)
  Label$ = STR$(label)
END FUNCTION
FUNCTION Area (w, h)
  area = w * h
END FUNCTION
SUB Menu
  menu = 3: PRINT menu
END SUB
area$ = "text"
PRINT Label$(1); Area(2, 3); area$; INT(PI())
Menu
'>  1 6 text 3
'>  3
