' RESUME NEXT passes over the whole of a block whose head fails.
ON ERROR GOTO handler
FOR i = 1 TO 1 / z: PRINT "no": NEXT
SELECT CASE 1 / z
CASE ELSE: PRINT "no"
END SELECT
DO: LOOP UNTIL 1 / z
ERROR 300
RETURN
PRINT
END
handler: PRINT ERR;: RESUME NEXT
'>  11  11  11  5  3
