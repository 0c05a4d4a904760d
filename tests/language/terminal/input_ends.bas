' The end of input is an error, never a hang.
INPUT "Age"; age
'> Age?
'exit: 1
'stderr: input past the end
