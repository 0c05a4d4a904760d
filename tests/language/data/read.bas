' DATA items of every form, and RESTORE.
DATA 1, -2.5E1, 2D3, &HFF, , 2.5
words: DATA " quoted, kept ", bare words, 007, Zoë日
30 REM
DATA 2, 9
READ a, b, c, d, e, f%
PRINT a; b; c; d; e; f%
'>  1 -25  2000  255  0  2
READ a$, b$, c$, d$, i, list(i)
PRINT "["; a$; "]"; b$; c$; d$; list(2)
'> [ quoted, kept ]bare words007Zoë日 9
RESTORE 30: READ a
RESTORE words: READ a$
Again
PRINT a; a$
'> 1
'>  2  quoted, kept

SUB Again
  RESTORE
  READ first$
  PRINT first$
END SUB
