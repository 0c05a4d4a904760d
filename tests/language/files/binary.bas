' A binary file holds characters 0 to 255 as bytes, and numbers at QBasic's widths.
OPEN "data.bin" FOR BINARY AS #1
OPEN "data.bin" FOR BINARY AS #2
a% = -2: b& = 65536: c! = 1.5: d# = .1: s$ = CHR$(0) + CHR$(255) + CHR$(26)
PUT #1, , a%: PUT #1, , b&: PUT #1, , c!: PUT #1, , d#: PUT #1, , s$
PRINT LOF(1); LOC(1); SEEK(1); EOF(1); EOF(2)
'>  21  21  22 -1  0
t$ = SPACE$(3)
GET #2, 1, e%: GET #2, , f&: GET #2, , g!: GET #2, , h#: GET #2, , t$
PRINT e%; f&; g!; h#; t$ = s$; EOF(2)
'> -2  65536  1.5  .1 -1  0
GET #2, , e%: GET #2, 1, none$
SEEK #2, 20
PRINT e%; LEN(none$); ASC(INPUT$(1, 2)); LEN(INPUT$(9, 2)); EOF(2)
'>  0  0  255  1 -1
PUT #1, 30, a%
LOCK #1, 1 TO 2: UNLOCK #1
PRINT LOF(2)
'>  31
