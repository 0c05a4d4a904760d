score = 5
Show
SUB Show
  PRINT score
END SUB
'>  0
'stderr: scope_warning.bas:4:9: warning:
'stderr: SHARED score
