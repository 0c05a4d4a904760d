FOR i = 1 TO 2
  FOR j = 1 TO 2
  NEXT i
NEXT j
NEXT
EXIT DO
IF i THEN
  FOR k = 1 TO 2
END IF
outside:
SUB Leap
  GOTO outside
END SUB
'exit: 2
'stderr: blocks.bas:3:8: error: NEXT i does not match the open loop, FOR j
'stderr-lacks: blocks.bas:4:
'stderr: blocks.bas:5:1: error: NEXT without FOR
'stderr: blocks.bas:6:1: error: EXIT DO is not inside any DO
'stderr: blocks.bas:8:3: error: FOR without NEXT
'stderr: blocks.bas:12:8: error: a jump cannot leave this block
