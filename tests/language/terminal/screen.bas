' In a pipe the cursor moves as on a terminal, but no escape is written.
SCREEN 0: KEY OFF: CLS: COLOR 14, 1: BEEP
PRINT CSRLIN; POS(0)
'>  1  4
LOCATE 5, 10, 0: PRINT "at";
row = CSRLIN: column = POS(0)
LOCATE , 3: LOCATE 6: PRINT row; column; CSRLIN
'> at 5  12  6
PRINT CHR$(SCREEN(5, 11)); SCREEN(5, 11, 1); SCREEN(20, 20)
'> t 30  32
VIEW PRINT 10 TO 11
PRINT "x": PRINT "y"
'> x
'> y
PRINT CSRLIN; CHR$(SCREEN(10, 1))
'>  11 y
CLS: PRINT CSRLIN; SCREEN(11, 2); CHR$(SCREEN(5, 10))
'>  10  32 a
