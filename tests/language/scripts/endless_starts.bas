SUB Split
  START Split: START Split
END SUB
START Split
'exit: 1
'stderr: endless_starts.bas:
