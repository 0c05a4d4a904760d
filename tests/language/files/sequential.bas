' What WRITE # and PRINT # put in a file, INPUT # and LINE INPUT # read back.
quoted$ = "say " + CHR$(34) + "hi" + CHR$(34) + ", Zoë"
OPEN "list.txt" FOR OUTPUT AS #1
WRITE #1, quoted$, -1.5, "", 9007199254740993
PRINT #1, 1; 2, 3
PRINT #1, " bare words ,last"
PRINT #1,
CLOSE #1
OPEN "A", 2, "list.txt"
PRINT #2, USING "##.#"; 2.25;
PRINT #2, TAB(7); "a", "b";
CLOSE

f = FREEFILE
OPEN "list.txt" FOR INPUT AS f
INPUT #f, a$, x, b$, n%
PRINT a$ = quoted$; x; LEN(b$); n%
'> -1 -1.5  0  9007199254740993
INPUT #f, x, y, z, a$, b$
PRINT x; y; z; "["; a$; "]["; b$; "]"; EOF(f)
'>  1  2  3 [bare words][last] 0
DO UNTIL EOF(f)
  LINE INPUT #f, text$: PRINT "["; text$; "]"
LOOP
'> []
'> [ 2.3  a       b]
SEEK f, 1
PRINT INPUT$(4, #f); SEEK(f); LOC(f); FILEATTR(f, 1); FREEFILE
'> "say 5  1  1  2
SEEK f, 1
PRINT LOF(f) - LEN(INPUT$(LOF(f), f)); EOF(f)
'>  1 -1
RESET

OPEN "SCRN:" FOR OUTPUT AS #9
PRINT #9, "shown"
'> shown
OPEN "narrow.txt" FOR OUTPUT AS #1
WIDTH #1, 4: PRINT #1, "abcdef"
PRINT LOF(1)
'>  8
