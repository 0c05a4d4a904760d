' Parts of strings that are empty, of no length, or past the end.
s$ = "añ日😀z"
PRINT "["; LEFT$(s$, 0); "|"; LEFT$(s$, 3); "|"; LEFT$(s$, 99); "|"; LEFT$("", 1); "]"
'> [|añ日|añ日😀z|]
PRINT "["; RIGHT$(s$, 0); "|"; RIGHT$(s$, 2); "|"; RIGHT$(s$, 99); "|"; RIGHT$("", 1); "]"
'> [|😀z|añ日😀z|]
PRINT "["; MID$(s$, 4); "|"; MID$(s$, 2, 0); "|"; MID$(s$, 6); "|"; MID$(s$, 5, 9); "|"; MID$("", 1); "]"
'> [😀z|||z|]
PRINT "["; LTRIM$("  a b "); "|"; RTRIM$(" a b  "); "|"; TRIM$("  日 "); "|"; TRIM$("   "); LTRIM$(""); RTRIM$(""); "]"
'> [a b | a b|日|]
PRINT LEN(""); LEN(s$); LEN(LEFT$(s$, 1.5)); LEFT$(s$, 1) = "a"
'>  0  5  2 -1
