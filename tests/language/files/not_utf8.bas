' Text in another encoding is refused, with its line and the way out.
OPEN "old.txt" FOR BINARY AS #1: PRINT #1, "fine": PRINT #1, "caf"; CHR$(233): CLOSE
OPEN "old.txt" FOR INPUT AS #1
LINE INPUT #1, a$: LINE INPUT #1, a$
'exit: 1
'stderr: line 2 of "old.txt" is not UTF-8
'stderr: --encoding
