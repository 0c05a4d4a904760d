' A file to read is found in any letter case, and INPUT # reads numbers as VAL does.
OPEN "Scores.txt" FOR OUTPUT AS #1: PRINT #1, "word,12kg,3": CLOSE
OPEN "SCORES.TXT" FOR INPUT AS #1
INPUT #1, a, b%, c: CLOSE
PRINT a; b%; c
'>  0  12  3
