IF a THEN
  PRINT 1
ELSE IF b THEN
  PRINT 2
END IF
'exit: 2
'stderr: else_if.bas:1:1: error: this IF has no END IF
'stderr: write ELSEIF as one word
