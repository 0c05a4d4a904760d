' The bytes of CHR$(1) lie across every two CHR$(256), which is no match.
wanted$ = STRING$(300, 1)
PRINT INSTR(STRING$(900, 256), wanted$); INSTR(5, STRING$(900, 256) + wanted$, wanted$)
'>  0  901
