' The seed that was picked is reported, and not among the output.
RANDOMIZE
PRINT "seeded"
'> seeded
'stderr: --seed
