' Every kind of field in PRINT USING.
PRINT USING "[##.##]"; .78
'> [ 0.78]
PRINT USING "[###.##]"; 987.654
'> [987.65]
PRINT USING "[#.##]"; -.5
'> [-.50]
PRINT USING "[.##]"; .125
'> [.13]
PRINT USING "[#]"; 2.5
'> [3]
PRINT USING "[##]"; .4
'> [ 0]
PRINT USING "[##.]"; 3
'> [ 3.]
PRINT USING "[#.##]"; 2.675
'> [2.68]
PRINT USING "[##.##]"; 0
'> [ 0.00]
PRINT USING "[##.##]"; 111.22
'> [%111.22]
PRINT USING "[.##]"; .999
'> [%1.00]
PRINT USING "[#]"; -1
'> [%-1]
PRINT USING "[+##.##]"; -68.95
'> [-68.95]
PRINT USING "[+##.##]"; 2.4
'> [ +2.40]
PRINT USING "[##.##-]"; -7.01
'> [ 7.01-]
PRINT USING "[##.##-]"; 22.449
'> [22.45 ]
PRINT USING "[##+]"; 5
'> [ 5+]
PRINT USING "[**#.#]"; 12.39
'> [*12.4]
PRINT USING "[**#.#]"; -.9
'> [*-0.9]
PRINT USING "[$$###.##]"; 456.78
'> [ $456.78]
PRINT USING "[$$###.##]"; -5
'> [  -$5.00]
PRINT USING "[**$##.##]"; 2.34
'> [***$2.34]
PRINT USING "[####,.##]"; 1234.5
'> [1,234.50]
PRINT USING "[##,###,###]"; 1234567
'> [ 1,234,567]
PRINT USING "[####.##,]"; 1234.5
'> [1234.50,]
PRINT USING "[##.##^^^^]"; 234.56
'> [ 2.35E+02]
PRINT USING "[.####^^^^-]"; -888888
'> [.8889E+06-]
PRINT USING "[+.##^^^^]"; 123
'> [+.12E+03]
PRINT USING "[#.##^^^^]"; 234.56
'> [0.23E+03]
PRINT USING "[##.#^^^^^]"; 9.99E-10
'> [ 1.0E-009]
PRINT USING "[##.#^^^^]"; 0
'> [ 0.0E+00]
PRINT USING "[#.#^^^^]"; 1E+200
'> [.1E+201]
PRINT USING "[###################]"; 9007199254740993%
'> [   9007199254740993]
PRINT USING "[####]"; 1E+308 * 10
'> [ INF]
PRINT USING "[_!##.##_!]"; 12.34
'> [!12.34!]
PRINT USING "[$#.##]"; 1
'> [$1.00]
PRINT USING "[!]"; "ant"
'> [a]
PRINT USING "[!]"; ""
'> [ ]
PRINT USING "[\  \]"; "anthill"
'> [anth]
PRINT USING "[\\]"; "日"
'> [日 ]
PRINT USING "[&]"; ""
'> []
PRINT USING "[+ & _#]"; "x"
'> [+ x #]

' The format starts over for more values, and stops at the first field that has none.
PRINT USING "<# &>"; 1; "a", 2; "b"; 3;
PRINT "|"
'> <1 a><2 b><3 |
