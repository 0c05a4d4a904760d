' INSTR with empty strings, late starts and characters of every width.
PRINT INSTR("banana", "na"); INSTR(4, "banana", "na"); INSTR(6, "banana", "na"); INSTR("a", "ab")
'>  3  5  0  0
PRINT INSTR("abc", ""); INSTR(3, "abc", ""); INSTR(4, "abc", ""); INSTR("", ""); INSTR("", "a")
'>  1  3  0  0  0
PRINT INSTR("日本a", "a"); INSTR("abc", "本"); INSTR("a😀本", "本"); INSTR("xa", LEFT$("a本", 1))
'>  3  0  3  2
' The bytes of this character also straddle the two before it.
PRINT INSTR(CHR$(&H4100) + CHR$(&H4142) + CHR$(&H4241), CHR$(&H4241))
'>  3
PRINT INSTR(STRING$(50, "a") + "b", STRING$(20, "a") + "b"); INSTR("a" + CHR$(0), CHR$(0))
'>  31  2
