FUNCTION Safe (a, b)
  ON ERROR GOTO failed
  Safe = a / b
  EXIT FUNCTION
failed:
  Safe = -1
  RESUME NEXT
END FUNCTION
PRINT Safe(1, 4); Safe(1, 0); Safe(1, 0)
z = 0: PRINT 1 / z
'>  .25 -1 -1
'exit: 1
'stderr: local_handler.bas:10:
