' Letter case, repeats and character codes.
PRINT UCASE$("az@[`{ éÿß жσ"); LCASE$(" AZ@[`{ É Ж"); UCASE$(""); LCASE$("")
'> AZ@[`{ ÉŸß ЖΣ az@[`{ é ж
PRINT "["; SPACE$(0); SPACE$(2); STRING$(0, "x"); STRING$(2, "日本"); STRING$(2, 65); STRING$(1, &H1F600); "]"
'> [  日日AA😀]
PRINT ASC("A"); ASC("éa"); ASC(CHR$(0)); ASC(CHR$(&H10FFFF))
'>  65  233  0  1114111
cell$ = "....."
LSET cell$ = "ab": PRINT "["; cell$; "]";
RSET cell$ = "ab": PRINT "["; cell$; "]";
RSET cell$ = "abcdefg": PRINT "["; cell$; "]";
LSET none$ = "ab": PRINT "["; none$; "]"
'> [ab   ][   ab][abcde][]
