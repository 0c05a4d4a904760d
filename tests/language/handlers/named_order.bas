' Handlers run in source order, whether they give their event's name as a constant or read it.
heard$ = "b"
ON "a": PRINT "first a": END ON
ON heard$: PRINT "heard "; heard$: END ON
ON "b": PRINT "b": END ON
ON "a": PRINT "second a": END ON
EMIT "a"
EMIT "b"
EMIT "c"
WAIT
heard$ = "a"
EMIT "a"
'> first a
'> second a
'> heard b
'> b
'> first a
'> heard a
'> second a
