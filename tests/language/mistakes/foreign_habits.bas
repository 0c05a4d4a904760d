DO: BREAK: LOOP
REPEAT
PRINT FLOOR(2.5); POW(2, 3); STR(4)
IF a THEN
ELIF b THEN
END IF
x = 2a
IF a THEN done
done: GOSUB Greet
next = 1
PRINT step
SUB Greet
END SUB
'exit: 2
'stderr: leave a loop with EXIT FOR
'stderr: write DO ... LOOP UNTIL
'stderr: INT(x) rounds down
'stderr: write x ^ y
'stderr: did you mean 'STR$'?
'stderr: did you mean ELSEIF?
'stderr: a product needs '*'
'stderr: write GOTO done
'stderr: 'Greet' is a procedure
'stderr: 'step' is a reserved word
'stderr-lacks: NEXT without FOR
