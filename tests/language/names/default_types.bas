i = 1.25
DEFINT I-K
DEFSTR S
i = 2.75: x = 2.75: s = "text"
PRINT i; i%; i!; x; s$; Half(7); Kilo(1.5)
DEFDBL I-K
FUNCTION Half (j)
  Half = j / 2
END FUNCTION
DEFINT K
FUNCTION Kilo (x)
  Kilo = x * 1000.5
END FUNCTION
'>  3  3  1.25  2.75 text 3.5  1501
