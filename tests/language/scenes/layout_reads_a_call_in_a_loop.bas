DIM SHARED gap
SUB Widen
  gap += 1
END SUB
SCENE wrong
  FOR i = 1 TO 3
    WAIT gap
    Widen
  NEXT
END SCENE
'exit: 2
'stderr: layout_reads_a_call_in_a_loop.bas:7:
