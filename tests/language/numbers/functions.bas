' The numeric functions at zero, on negatives and at known values.
PRINT ABS(0); ABS(-2.5); ABS(-7%); SGN(0); SGN(-.001); SGN(5%)
'>  0  2.5  7  0 -1  1
PRINT MIN(1, -1); MAX(1, -1); MIN(2.5, 3%); MAX(2%, 3%); MIN(0, 0)
'> -1  1  2.5  3  0
PRINT CLAMP(-5, 0, 9); CLAMP(15, 0, 9); CLAMP(.5, 0, 1); CLAMP(7%, 3%, 3%)
'>  0  9  .5  3
PRINT SQR(0); SQR(144); EXP(0); EXP(-1000); EXP(1000); LOG(1); ROUND(LOG(EXP(2)), 12)
'>  0  12  1  0  INF  0  2
PRINT SIN(0); COS(0); TAN(0); ATN(0); 4 * ATN(1); -2 * ATN(-1E+300); ROUND(TAN(-PI / 4), 12)
'>  0  1  0  0  3.14159265358979  3.14159265358979 -1
PRINT ATAN2(0, 0); ATAN2(0, -1) / PI; ATAN2(-1, 0) / PI; ATAN2(1, 1) / PI
'>  0  1 -.5  .25
