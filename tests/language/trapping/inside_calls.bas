' The main program's handler runs on top of the call that failed, and shares its loops and GOSUBs.
ON ERROR GOTO handler
n = 3
FOR i = 1 TO n
  GOSUB try
NEXT
END
try:
  Risky i
back:
  PRINT "after"; i
RETURN
handler:
  GOSUB report
  IF i = 2 THEN RESUME back
RESUME NEXT
report: PRINT "error"; ERR: RETURN
SUB Risky (k)
  DIM a(0)
  IF k < 3 THEN a(k) = 1
  PRINT "went on"
END SUB
'> error 9
'> went on
'> after 1
'> error 9
'> after 2
'> went on
'> after 3
