' The command line, the environment and the clock.
'args: -- one "two words"
PRINT COMMAND$; "|"; COMMAND$(2); "|"; COMMAND$(3); "|"
'> one two words|two words||
ENVIRON "ANT_LEVEL=3"
PRINT ENVIRON$("ANT_LEVEL"); ENVIRON$("ANT_UNSET"); ENVIRON$(""); FRE(0) = FRE("")
'> 3-1
ASSERT INSTR(ENVIRON$(1), "=") > 0 AND ENVIRON$(1000000) = ""
ASSERT TIMER >= 0 AND TIMER < 86401
ASSERT LEN(DATE$) = 10 AND MID$(DATE$, 3, 1) = "-" AND MID$(DATE$, 6, 1) = "-"
ASSERT LEN(TIME$) = 8 AND MID$(TIME$, 3, 1) = ":"
