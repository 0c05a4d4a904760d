PRINT "before"
WAIT FOR "nobody emits this"
PRINT "after"
'> before
'stderr: stalled.bas:2:
'stderr: nothing more can happen
