' A long line is broken only after WIDTH.
PRINT STRING$(90, "x")
'> xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
WIDTH 10
PRINT "0123456789"
'> 0123456789
PRINT "0123456789ab"; "cdefg"; 1234
'> 0123456789
'> abcdefg
'>  1234
WIDTH 255
PRINT 1, 2, 3, 4, 5, 6, 7
'>  1             2             3             4             5             6             7
